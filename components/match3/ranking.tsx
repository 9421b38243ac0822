'use client';

import { useFormatter, useTranslations } from 'next-intl';
import { RankedRows } from '@/components/leaderboard/leaderboard';
import type { Challenge, Standing } from '@/lib/games/match3/contract';

/** The end of a leaderboard's row. */
export function ScoreCell({ score, detail }: { score: number; detail: string }) {
  return (
    <span className="shrink-0 text-right leading-tight">
      <strong className="block tabular-nums">{useFormatter().number(score)}</strong>{' '}
      <span className="block text-muted text-xs">{detail}</span>
    </span>
  );
}

export function ChallengeRanking({ board }: { board: Pick<Challenge, 'entries' | 'around'> }) {
  const textOf = useStandingText();
  return (
    <RankedRows board={board}>
      {(row) => <ScoreCell score={row.score} detail={textOf(row)} />}
    </RankedRows>
  );
}

export function useStandingText(): (standing: Standing) => string {
  const t = useTranslations('match3.ranking');
  return ({ isFinished, isCompleted, moveCount }) =>
    isFinished ? t(isCompleted ? 'won' : 'lost') : t('playing', { move: moveCount + 1 });
}
