import { readFileSync } from 'node:fs';
import { createRandom } from '../../lib/engine/random';
import {
  type Board,
  boardOf,
  CLASSIC_SIZE,
  isOver,
  openColumns,
  winnerOf,
} from '../../lib/games/connect-four/rules/board';
import { chooseColumn } from '../../lib/games/connect-four/rules/bots';
import { type Position, positionAfter } from '../../lib/games/connect-four/rules/solver/position';
import { Solver } from '../../lib/games/connect-four/rules/solver/solver';
import { playGame } from './play-game';
import { movesIn, readPosition } from './position-lines';

export interface Sample {
  readonly position: Position;
  readonly score: number;
}

/** A file of lines `<moves> <score>`, as Pascal Pons's benchmark sets are. */
export function readTestSet(path: string): Sample[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((line, index) => {
    const position = readPosition(movesIn(line));
    const score = Number(line.trim().split(/\s+/)[1]);
    if (typeof position === 'string' || !Number.isInteger(score)) {
      const problem = typeof position === 'string' ? position : 'the score is missing';
      throw new Error(`${path}, line ${index + 1}: ${problem}.`);
    }
    return { position, score };
  });
}

/** Positions of 15 to 20 discs, from games between weak bots that went on for 14 discs more. */
export function middleGames(count: number): Sample[] {
  const random = createRandom(1, 'middle games');
  const samples: Sample[] = [];
  const solver = new Solver();
  while (samples.length < count) {
    const { moves } = playGame(CLASSIC_SIZE, (board) => chooseColumn('watchful', board, random));
    const ply = random.int(15, 20);
    if (moves.length >= ply + 14) {
      const start = moves.slice(0, ply);
      samples.push({ position: positionAfter(start), score: scoreByPlayingOut(start, solver) });
    }
  }
  return samples;
}

/**
 * Plays the game out, each side taking the column that the solver likes best, and scores how it
 * really ends by the board's own rules. A wrong score then disagrees with the solver's own play.
 */
function scoreByPlayingOut(start: readonly number[], solver: Solver): number {
  let board = boardOf(CLASSIC_SIZE, start);
  while (!isOver(board)) {
    const options = openColumns(board).map((column) => {
      const next = boardOf(CLASSIC_SIZE, [...board.moves, column]);
      const score = isOver(next) ? finalScore(next) : -solver.score(positionAfter(next.moves));
      return { next, score };
    });
    board = options.reduce((best, option) => (option.score > best.score ? option : best)).next;
  }
  const isOwnLastDisc = (board.moves.length - start.length) % 2 === 1;
  return isOwnLastDisc ? finalScore(board) : 0 - finalScore(board);
}

/** For whoever dropped the last disc: one more than the discs that a winner has left. */
function finalScore(board: Board): number {
  const cells = CLASSIC_SIZE.x * CLASSIC_SIZE.y;
  return winnerOf(board) ? Math.floor((cells - board.moves.length) / 2) + 1 : 0;
}

/** Means per position. Each starts with an empty table, whose clearing is not timed. */
export function measureSolver(samples: readonly Sample[]) {
  const solver = new Solver();
  let faults = 0;
  let microseconds = 0;
  for (const { position, score } of samples) {
    solver.forget();
    const start = process.cpuUsage();
    const found = solver.score(position);
    const { user, system } = process.cpuUsage(start);
    microseconds += user + system;
    faults += Number(found !== score);
  }
  return {
    faults,
    nodes: solver.budget.nodes / samples.length,
    milliseconds: microseconds / 1000 / samples.length,
    millionNodesPerSecond: solver.budget.nodes / microseconds,
  };
}
