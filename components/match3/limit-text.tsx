import { Flame, Footprints, Timer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { Level } from '@/lib/games/match3/rules/level';

export function LimitText({
  level,
  isPeak,
}: {
  level: Pick<Level, 'moveLimit' | 'timeLimit'>;
  isPeak?: boolean;
}) {
  const t = useTranslations('match3.map');
  const { moveLimit, timeLimit } = level;
  return (
    <p className="flex flex-wrap gap-2 font-semibold text-sm *:flex *:items-center *:gap-1.5 *:rounded-full *:bg-night-700 *:px-3 *:py-1 [&_svg]:size-4">
      {moveLimit !== null && (
        <span>
          <Footprints />
          {t('moveLimit', { limit: moveLimit })}
        </span>
      )}
      {timeLimit !== null && (
        <span>
          <Timer />
          {t('timeLimit', { limit: timeLimit })}
        </span>
      )}
      {isPeak && (
        <span className="text-bad">
          <Flame />
          {t('peak')}
        </span>
      )}
    </p>
  );
}
