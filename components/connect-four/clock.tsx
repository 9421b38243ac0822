import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { playSound } from '@/lib/canvas/audio';
import { clamp } from '@/lib/engine/math';
import {
  type ClockFace,
  LOW_TIME,
  minutesAndSeconds,
} from '@/lib/games/connect-four/client/online/clock-face';
import { sounds } from '@/lib/games/connect-four/client/sounds';
import { SECOND } from '@/lib/platform/time';
import { useNow } from './use-now';

const TICK_MS = 100;

export function Clock({ leftMs, deadline, isOwn }: ClockFace & { isOwn: boolean }) {
  const t = useTranslations('connect-four.seat');
  const format = useFormatter();
  const now = useNow(deadline === null ? null : TICK_MS);
  const shownMs = deadline === null ? leftMs : clamp(deadline - now, 0, leftMs);
  const isLow = shownMs < LOW_TIME;
  const needsWarning = isOwn && isLow && deadline !== null;
  const tenths = Math.floor((10 * shownMs) / SECOND) / 10;

  useEffect(() => (needsWarning ? playSound(sounds.lowTime) : undefined), [needsWarning]);

  return (
    <span
      role="timer"
      aria-label={t('clock')}
      className={clsx(
        'block min-w-[2.5em] rounded-lg px-1.5 py-0.5 text-center font-bold tabular-nums leading-tight landscape:text-xl landscape:lg:text-2xl',
        deadline === null
          ? ['bg-night-950', isLow ? 'text-bad' : 'text-muted']
          : ['text-night-950', isLow ? 'bg-bad' : 'bg-cream'],
      )}
    >
      {isLow ? format.number(tenths, { minimumFractionDigits: 1 }) : minutesAndSeconds(shownMs)}
    </span>
  );
}
