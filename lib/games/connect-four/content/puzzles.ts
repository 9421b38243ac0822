import { readPuzzles } from '../rules/puzzles';
import lines from './puzzles.json';

export const PUZZLES = readPuzzles(lines);
