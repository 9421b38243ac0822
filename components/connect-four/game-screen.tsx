'use client';

import { clsx } from 'clsx';
import { Hand, MousePointerClick } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { BoardProps } from '@/lib/games/connect-four/client/board/board-view';
import { turnPhrase } from '@/lib/games/connect-four/client/phrases';
import { landingRow, otherTag, type Tag, turnOf } from '@/lib/games/connect-four/rules/board';
import { markLearned, usePreferences } from '@/lib/platform/browser/preferences';
import { BoardCanvas } from './board-canvas';
import { BoardTable } from './board-table';
import { SeatCard, type SeatInfo } from './seat-card';

const DROP_HINT = 'connect-four.drop';

export interface Result {
  readonly winner: Tag | null;
  /** Why the game ended, if the board does not show it. */
  readonly reason?: string;
  /** Ended with neither a winner nor a draw. */
  readonly isVoid?: boolean;
}

interface GameScreenProps extends BoardProps {
  readonly seats: readonly [SeatInfo, SeatInfo];
  readonly result: Result | null;
  /** Tells one game from the next, which then gets its phrases in another order. */
  readonly gameKey: string;
  readonly notices: ReactNode;
  readonly actions: ReactNode;
}

/** Board, players and status, as local and online games share them. */
export function GameScreen({
  seats,
  result,
  gameKey,
  notices,
  actions,
  ...boardProps
}: GameScreenProps) {
  const { board, canPlay, viewer, onDrop } = boardProps;
  const t = useTranslations('connect-four');
  const needsHint = usePreferences(({ learned }) => !learned.includes(DROP_HINT));
  const [fullAtPly, setFullAtPly] = useState<number | null>(null);

  const status = useRef<HTMLDivElement>(null);

  // The button that began this game is gone. Focusing the status has it read out, too.
  useEffect(() => {
    if (gameKey && document.activeElement === document.body) {
      status.current?.focus({ preventScroll: true });
    }
  }, [gameKey]);

  const nameOf = (tag: Tag) => seats.find((seat) => seat.tag === tag)?.name ?? '';
  const ply = board.moves.length;
  const turn = turnOf(board);
  const lastColumn = board.moves.at(-1);

  function drop(column: number): void {
    const isFull = landingRow(board, column) < 0;
    setFullAtPly(isFull ? ply : null);
    if (!isFull) {
      markLearned(DROP_HINT);
      onDrop(column);
    }
  }

  function headline(): string {
    if (result?.winner) {
      return result.winner === viewer
        ? t('result.youWin')
        : t('result.wins', { name: nameOf(result.winner) });
    }
    if (result) {
      return t(result.isVoid ? 'result.void' : 'result.draw');
    }
    if (fullAtPly === ply) {
      return t('refusals.column_full');
    }
    return t(`turn.${turn === viewer ? 'yours' : 'named'}.${turnPhrase(gameKey, ply)}`, {
      name: nameOf(turn),
    });
  }

  // Upright, 16.5 rem is the least height in which a classic board's columns are 32 px wide.
  return (
    <div
      data-fills-screen
      className="mx-auto grid w-full max-w-[96rem] flex-1 grid-cols-1 grid-rows-[auto_auto_clamp(16.5rem,100dvh-25rem,105vw)_minmax(max-content,1fr)] gap-x-4 landscape:grid-cols-[minmax(0,1fr)_clamp(15rem,27vw,22rem)] landscape:grid-rows-[1fr_repeat(3,max-content)_1fr] landscape:px-4 landscape:lg:max-w-[min(100%,calc(100dvh+26rem))]"
    >
      <h1 className="sr-only">{t('card.title')}</h1>
      <ul className="grid grid-cols-2 gap-2 portrait:px-4 landscape:col-start-2 landscape:row-start-2 landscape:grid-cols-1 landscape:short:gap-1">
        {seats.map((seat) => (
          <SeatCard
            key={seat.tag}
            seat={seat}
            isToMove={!result && seat.tag === turn}
            hasWon={seat.tag === result?.winner}
          />
        ))}
      </ul>

      <div
        ref={status}
        role="status"
        tabIndex={-1}
        className={clsx(
          'flex flex-col justify-center text-center outline-none portrait:min-h-[clamp(4rem,11dvh,5rem)] portrait:px-4 landscape:col-start-2 landscape:row-start-3 landscape:min-h-24 landscape:lg:py-2 landscape:short:min-h-16',
          // During play no phrase may move the board.
          !result && 'portrait:h-0',
        )}
      >
        {lastColumn !== undefined && (
          <span className="sr-only">
            {t('board.lastMove', {
              name: nameOf(otherTag(turn)),
              column: lastColumn + 1,
              row: board.size.y - 1 - landingRow(board, lastColumn),
            })}
          </span>
        )}
        <p
          key={`${ply}:${result !== null}`}
          className={clsx(
            'title wrap-anywhere animate-rise text-balance py-0.5',
            result && 'text-accent',
            headlineSize(headline(), result),
          )}
        >
          {headline()}
        </p>
        {result?.reason && <p className="wrap-anywhere text-muted text-sm">{result.reason}</p>}
      </div>

      <div className="relative landscape:sticky landscape:top-0 landscape:col-start-1 landscape:row-span-full landscape:h-[calc(100dvh-4.5rem)] landscape:short:h-[calc(100dvh-3rem)]">
        <BoardCanvas key={`${board.size.x}x${board.size.y}`} {...boardProps} onDrop={drop} />
        <BoardTable board={board} names={{ 1: nameOf(1), 2: nameOf(2) }} />
      </div>

      <div className="flex flex-col justify-end gap-3 short:gap-2 portrait:px-4 portrait:pb-5 landscape:col-start-2 landscape:row-start-4 landscape:min-h-52 landscape:justify-start landscape:short:min-h-36">
        {notices}
        {needsHint && canPlay && (
          <p className="not-first:hidden flex items-center justify-center gap-2.5 rounded-xl bg-night-800 px-3 py-2.5 text-muted text-sm *:shrink-0">
            <Hand className="pointer-fine:hidden size-5 text-accent" />
            <MousePointerClick className="pointer-fine:block hidden size-5 text-accent" />
            <span className="shrink! pointer-fine:hidden">{t('hint.touch')}</span>
            <span className="shrink! pointer-fine:block hidden">{t('hint.mouse')}</span>
          </p>
        )}
        {actions}
      </div>
    </div>
  );
}

/** A long name gets smaller type, so that the sentence still fits its place. */
function headlineSize(text: string, result: Result | null): string {
  const longestWord = Math.max(...text.split(' ').map((word) => word.length));
  if (longestWord > 14 || text.length > 34) {
    return 'text-2xl short:text-xl';
  }
  return result && text.length <= 16
    ? 'text-[2.5rem] short:text-3xl lg:text-5xl'
    : 'text-3xl short:text-2xl lg:text-4xl';
}
