import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import { boardOf, CLASSIC_SIZE, landingRow, tagAtPly } from '@/lib/games/connect-four/rules/board';
import type { Puzzle } from '@/lib/games/connect-four/rules/puzzles';
import { BoardCanvas } from '../board-canvas';
import { BoardTable } from '../board-table';

interface PuzzleBoardProps {
  readonly puzzle: Puzzle;
  /** How many moves of the solution are on the board. */
  readonly step: number;
  readonly wrongColumn: number | null;
  readonly canPlay: boolean;
  onDrop(column: number): void;
}

export function PuzzleBoard({ puzzle, step, wrongColumn, canPlay, onDrop }: PuzzleBoardProps) {
  const t = useTranslations('connect-four.analysis');
  const { start, solution } = puzzle;
  const board = useMemo(() => {
    const wrong = wrongColumn === null ? [] : [wrongColumn];
    return boardOf(CLASSIC_SIZE, [...start, ...solution.slice(0, step), ...wrong]);
  }, [start, solution, step, wrongColumn]);

  return (
    <>
      <BoardCanvas
        board={board}
        canPlay={canPlay}
        viewer={tagAtPly(start.length)}
        onDrop={(column) => landingRow(board, column) >= 0 && onDrop(column)}
      />
      <BoardTable board={board} names={{ 1: t('side1'), 2: t('side2') }} />
    </>
  );
}
