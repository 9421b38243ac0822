'use client';

import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { Challenge, Standing } from '@/lib/games/match3/contract';

interface Ranked {
  readonly rank: number;
  readonly name: string;
  readonly isMe: boolean;
}

interface Props<Row> {
  readonly entries: readonly Row[];
  readonly me: Row | null;
  scoreOf(row: Row): number;
  detailOf(row: Row): string;
}

const MEDALS = ['bg-warn', 'bg-[#d5def5]', 'bg-[#e8a06a]'];
const SHOWN = 10;

/** The best ten, and the player's own row below them if it is not among them. */
export function Ranking<Row extends Ranked>({ entries, me, scoreOf, detailOf }: Props<Row>) {
  const t = useTranslations('match3.ranking');
  const format = useFormatter();
  const top = entries.slice(0, SHOWN);
  const rows = me && !top.some(({ isMe }) => isMe) ? [...top, me] : top;

  if (rows.length === 0) {
    return <p className="py-6 text-center text-muted text-sm">{t('empty')}</p>;
  }
  return (
    <table className="w-full table-fixed border-separate border-spacing-y-1 text-sm">
      <thead className="text-muted text-xs">
        <tr>
          <th className="w-14 font-medium">{t('rank')}</th>
          <th className="text-left font-medium">{t('name')}</th>
          <th className="w-24 pr-3 text-right font-medium">{t('score')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: names and ranks repeat, and rows hold no state
          <tr key={index} className={row.isMe ? '*:bg-night-600' : '*:bg-night-900'}>
            <td className="rounded-l-xl py-2 text-center">
              <span
                className={clsx(
                  'inline-grid h-7 min-w-7 place-items-center rounded-full font-bold',
                  MEDALS[row.rank - 1],
                  row.rank <= MEDALS.length && 'text-night-950',
                )}
              >
                {format.number(row.rank)}
              </span>
            </td>
            <td className="leading-tight">
              <span className="block truncate font-semibold">
                {row.isMe ? t('you', { name: row.name }) : row.name}
              </span>{' '}
              <span className="text-muted text-xs">{detailOf(row)}</span>
            </td>
            <td className="rounded-r-xl pr-3 text-right font-bold tabular-nums">
              {format.number(scoreOf(row))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ChallengeRanking({ challenge: { entries, me } }: { challenge: Challenge }) {
  return (
    <Ranking {...{ entries, me }} scoreOf={({ score }) => score} detailOf={useStandingText()} />
  );
}

export function useStandingText(): (standing: Standing) => string {
  const t = useTranslations('match3.ranking');
  return ({ isFinished, isCompleted, moveCount }) =>
    isFinished ? t(isCompleted ? 'won' : 'lost') : t('playing', { move: moveCount + 1 });
}
