import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { useNow } from '@/components/ui/use-now';
import { playSound } from '@/lib/canvas/audio';
import {
  type ClockFace,
  LOW_TIME,
  minutesAndSeconds,
  timeShown,
} from '@/lib/games/connect-four/client/online/clock-face';
import { sounds } from '@/lib/games/connect-four/client/sounds';
import { SECOND } from '@/lib/platform/time';

const TICK_MS = 100;

interface ClockProps extends ClockFace {
  readonly isOwn: boolean;
  readonly isOffline: boolean;
}

export function Clock({ isOwn, isOffline, ...face }: ClockProps) {
  const { deadline } = face;
  const t = useTranslations('connect-four.seat');
  const format = useFormatter();
  const now = useNow(deadline === null ? null : TICK_MS);
  const shownMs = timeShown(face, now, isOffline);
  const isLow = shownMs !== null && shownMs < LOW_TIME;
  const needsWarning = isOwn && isLow && deadline !== null;

  useEffect(() => (needsWarning ? playSound(sounds.lowTime) : undefined), [needsWarning]);

  function textOf(ms: number): string {
    const tenths = Math.floor((10 * ms) / SECOND) / 10;
    return isLow ? format.number(tenths, { minimumFractionDigits: 1 }) : minutesAndSeconds(ms);
  }

  return (
    <span
      role="timer"
      aria-label={t('clock')}
      className={clsx(
        'block min-w-[2.5em] rounded-lg px-1.5 py-0.5 text-center font-bold tabular-nums leading-tight landscape:text-xl landscape:lg:text-2xl',
        deadline === null || shownMs === null
          ? ['bg-night-950', isLow ? 'text-bad' : 'text-muted']
          : ['text-night-950', isLow ? 'bg-bad' : 'bg-cream'],
      )}
    >
      {shownMs === null ? '–:––' : textOf(shownMs)}
    </span>
  );
}
