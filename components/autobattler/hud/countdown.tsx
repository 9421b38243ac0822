'use client';

import { FerrisWheel, Timer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { useNow } from '@/components/ui/use-now';
import { playSound } from '@/lib/canvas/audio';
import { clamp } from '@/lib/engine/math';
import { sounds } from '@/lib/games/autobattler/client/sounds';
import { SECOND } from '@/lib/platform/time';
import { useGame } from '../context';
import styles from './controls.module.css';

const URGENT_SECONDS = 5;
const REFRESH_MS = 200;

/** The time left for planning, or for the running turn at the carousel. */
export function Countdown() {
  const t = useTranslations('autobattler.table');
  const { deadline, table, ready, placement, seat, carousel_queue } = useGame(
    ({ latest }) => latest,
  );
  const now = useNow(REFRESH_MS) + useGame(({ clockOffset }) => clockOffset);
  const leftMs = Math.max(0, (deadline ?? 0) - now);
  const seconds = Math.ceil(leftMs / SECOND);
  const share = clamp(leftMs / ((deadline ?? 0) - (table?.countdown_from ?? 0) || 1), 0, 1);
  const [picker] = carousel_queue;
  const isAwaited = placement === null && !ready && (picker ?? seat) === seat;
  const isUrgent = isAwaited && seconds <= URGENT_SECONDS;
  const Icon = picker === undefined ? Timer : FerrisWheel;

  useEffect(() => {
    if (isUrgent && seconds > 0) {
      playSound(sounds.tick);
    }
  }, [isUrgent, seconds]);

  useEffect(() => {
    if (picker === seat) {
      playSound(sounds.turn);
    }
  }, [picker, seat]);

  return (
    <p role="timer" aria-label={t('timeLeft')} className={styles.countdown} data-urgent={isUrgent}>
      <span aria-hidden className={styles.sand} style={{ scale: `${share} 1` }} />
      <Icon />
      <b>{seconds}</b>
    </p>
  );
}
