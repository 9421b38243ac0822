import { ratingOfPuzzle } from '../rules/puzzle-rating';
import { readPuzzles } from '../rules/puzzles';
import lines from './puzzles.json';

export const PUZZLES = readPuzzles(lines);

/** From number 1 on. */
export const PUZZLE_RATINGS = PUZZLES.map(ratingOfPuzzle);
