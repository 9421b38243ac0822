import { dailyPuzzle, type Puzzle, readPuzzles } from '../rules/puzzles';
import lines from './puzzles.json';

export const PUZZLES = readPuzzles(lines);

/** `name` is a number or `daily`, as in a puzzle's address. */
export function findPuzzle(name: string, now: number): Puzzle | undefined {
  return name === 'daily' ? dailyPuzzle(PUZZLES, now) : PUZZLES[Number(name) - 1];
}
