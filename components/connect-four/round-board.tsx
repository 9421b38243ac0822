import { clsx } from 'clsx';
import { Crown } from 'lucide-react';
import type { RoundBoardProps } from '@/components/party/live-boards';
import type { RoundBoardData } from '@/lib/games/connect-four/round-board';
import { tagAtPly } from '@/lib/games/connect-four/rules/board';
import { Disc } from './disc';
import { MiniBoard } from './mini-board';

const SCORES = { won: '1', drawn: '½', unfinished: '½', lost: '0', absent: '0' };

/** One game of a party's round, for those who watch. The player to move is lit. */
export default function RoundBoard({ data, names }: RoundBoardProps) {
  const { size, moves, marks } = data as RoundBoardData;

  function player(side: 0 | 1) {
    const tag = side === 0 ? 1 : 2;
    const mark = marks?.[side];
    const isToMove = !marks && tagAtPly(moves.length) === tag;
    return (
      <p
        aria-current={isToMove}
        className={clsx(
          'flex items-center gap-[0.4em] rounded-lg px-[0.4em] py-[0.2em] font-semibold transition-colors',
          isToMove && 'bg-night-600',
          !isToMove && mark !== 'won' && 'text-muted',
        )}
      >
        <Disc tag={tag} className="size-[1.3em] shrink-0" />
        <bdi className="flex-1 truncate text-left">{names[side]}</bdi>
        {mark === 'won' && (
          <Crown aria-hidden className="size-[1.1em] shrink-0 fill-warn text-warn" />
        )}
        {mark && <span className="font-bold">{SCORES[mark]}</span>}
        {isToMove && <span className="size-[0.5em] shrink-0 animate-pulse rounded-full bg-cream" />}
      </p>
    );
  }

  return (
    <div className="@container">
      <div className="grid grid-cols-1 gap-1 text-[clamp(0.8125rem,6cqw,1.375rem)]">
        {player(0)}
        <MiniBoard size={size} moves={moves} isLive className="w-full" />
        {player(1)}
      </div>
    </div>
  );
}
