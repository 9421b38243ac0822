import { useFormatter, useTranslations } from 'next-intl';
import type { Figures } from '@/lib/games/raycaster/rules/figures';
import { clockText } from '@/lib/platform/time';

export function FigureList({ figures }: { figures: Figures }) {
  const t = useTranslations('raycaster.victory');
  const format = useFormatter();
  const share = ({ found, of }: Figures['kills']) => `${found} / ${of}`;
  const rows = [
    ['time', clockText(figures.seconds)],
    ['kills', share(figures.kills)],
    ['accuracy', `${figures.accuracyPercent} %`],
    ['secrets', share(figures.secrets)],
    ['treasures', share(figures.treasures)],
    ['score', format.number(figures.score)],
  ] as const;
  return (
    <dl className="grid grid-cols-3 gap-2 text-center">
      {rows.map(([name, value]) => (
        <div key={name} className="rounded-xl bg-night-900 py-2.5 short:py-1">
          <dt className="text-muted text-xs">{t(name)}</dt>
          <dd className="title text-3xl max-[25rem]:text-2xl">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
