import { ceil } from '@/lib/engine/math';
import { readMoves } from './notation';

export const GRADES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Grade = (typeof GRADES)[number];

export const PUZZLES_PER_GRADE = 100;
export const PUZZLE_COUNT = GRADES.length * PUZZLES_PER_GRADE;

/** For each grade, lines such as `44556 373`: the moves so far, and then the solution. */
export type PuzzleLines = Readonly<Record<Grade, readonly string[]>>;

/** A 7×6 position in which the side to move wins, with one quickest way at every step. */
export interface Puzzle {
  /** From 1. */
  readonly number: number;
  readonly grade: Grade;
  readonly start: readonly number[];
  /** The winner's moves, and between them the longest defence. */
  readonly solution: readonly number[];
}

export function readPuzzles(lines: PuzzleLines): Puzzle[] {
  return GRADES.flatMap((grade) => lines[grade].map((line) => ({ grade, line }))).map(
    ({ grade, line }, index) => {
      const [start = '', solution = ''] = line.split(' ');
      return { number: index + 1, grade, start: readMoves(start), solution: readMoves(solution) };
    },
  );
}

/** The N of "win in N". */
export function movesToWin({ solution }: Pick<Puzzle, 'solution'>): number {
  return ceil(solution.length / 2);
}
