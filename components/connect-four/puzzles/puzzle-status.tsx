import { clsx } from 'clsx';
import type { Tag } from '@/lib/games/connect-four/rules/board';
import { Disc } from '../disc';

interface PuzzleStatusProps {
  /** The side that the player has. */
  readonly tag: Tag;
  readonly headline: string;
  readonly remark: string;
  readonly isDone: boolean;
  readonly isMiss?: boolean;
}

/** The task, and what came of the last move. */
export function PuzzleStatus({ tag, headline, remark, isDone, isMiss }: PuzzleStatusProps) {
  return (
    <>
      <Disc tag={tag} className="size-11 shrink-0 short:size-9" />
      <div>
        <p className={clsx('title text-3xl leading-none', isDone && 'text-accent')}>{headline}</p>
        <p className={clsx('text-sm', isMiss ? 'text-warn' : 'text-muted')}>{remark}</p>
      </div>
    </>
  );
}
