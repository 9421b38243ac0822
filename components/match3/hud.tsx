'use client';

import { clsx } from 'clsx';
import { Star } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { playSound } from '@/lib/canvas/audio';
import type { Play } from '@/lib/games/match3/client/play';
import { SOUNDS } from '@/lib/games/match3/client/sounds';
import type { Theme } from '@/lib/games/match3/content/design';
import { clockText } from '@/lib/platform/time';
import styles from './match3.module.css';
import { Objectives } from './objectives';
import { EARNED, UNEARNED } from './stars';

const FEW_MOVES = 3;
const FEW_SECONDS = 10;

export function Hud({ play, skin }: { play: Play; skin: Theme }) {
  const t = useTranslations('match3.hud');
  const tally = useStore(play.store, ({ still }) => still.tally);
  const playedSeconds = useStore(play.store, (state) => state.playedSeconds);
  const { movesAllowed, secondsAllowed, level } = play.game;
  const secondsLeft = secondsAllowed === null ? null : Math.max(0, secondsAllowed - playedSeconds);

  useEffect(() => {
    if (secondsLeft !== null && secondsLeft <= FEW_SECONDS) {
      playSound(SOUNDS.tick);
    }
  }, [secondsLeft]);

  return (
    <div
      className={clsx(
        styles.glass,
        'grid gap-2.5 rounded-2xl p-3 tight:gap-1.5 tight:p-2 lg:gap-4 lg:p-4',
      )}
    >
      <div className="flex items-center gap-3">
        {movesAllowed !== null && (
          <Counter
            label={t('moves')}
            text={String(movesAllowed - tally.moves)}
            isLow={movesAllowed - tally.moves <= FEW_MOVES}
          />
        )}
        {secondsLeft !== null && (
          <Counter
            label={t('time')}
            text={clockText(secondsLeft)}
            isLow={secondsLeft <= FEW_SECONDS}
          />
        )}
        <ScoreMeter score={tally.score} starScores={level.starScores} />
      </div>
      <Objectives
        objectives={level.objectives}
        skin={skin}
        isDense
        tally={{ ...tally, time: Math.max(tally.time, playedSeconds) }}
      />
    </div>
  );
}

function Counter({ label, text, isLow }: { label: string; text: string; isLow: boolean }) {
  return (
    <p
      className={clsx(
        'grid min-w-19 tight:min-w-16 justify-items-center rounded-xl px-2 py-1 text-night-950 shadow-[0_3px_0_#0006]',
        isLow ? 'bg-bad' : 'bg-accent',
      )}
    >
      <span className="font-bold text-xs">{label}</span>{' '}
      <span
        key={text}
        className={clsx(
          'font-display text-[2.6rem] leading-[0.8] tight:text-3xl tight:leading-[0.8]',
          isLow && styles.bump,
        )}
      >
        {text}
      </span>
    </p>
  );
}

/** The first star comes with any win, so it stands at the start of the bar. */
function ScoreMeter({
  score,
  starScores: [two, three],
}: {
  score: number;
  starScores: readonly [number, number];
}) {
  const t = useTranslations('match3.hud');
  const format = useFormatter();
  const percentOf = (points: number) => `${Math.min(100, (100 * points) / Math.max(1, three))}%`;
  return (
    <div className="grid flex-1 gap-2.5 tight:gap-1">
      <p className="flex items-baseline justify-between">
        <span className="font-semibold text-muted text-xs">{t('score')}</span>{' '}
        <span className="title text-3xl tight:text-2xl">{format.number(score)}</span>
      </p>
      <div
        role="img"
        aria-label={t('starScores', { two, three })}
        className="relative mx-2.5 mb-1.5 h-2.5 rounded-full bg-night-600"
      >
        <div
          style={{ width: percentOf(score) }}
          className="h-full rounded-full bg-linear-to-r from-[#ff9a3d] to-warn transition-[width] duration-300"
        />
        {Object.entries({ one: 1, two, three }).map(([star, needed]) => (
          <Star
            key={star}
            strokeWidth={1.5}
            style={{ left: percentOf(needed) }}
            className={clsx(
              '-translate-1/2 absolute top-1/2 size-6',
              score >= needed ? [EARNED, styles.pop] : UNEARNED,
            )}
          />
        ))}
      </div>
    </div>
  );
}
