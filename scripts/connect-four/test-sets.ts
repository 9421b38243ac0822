import { readFileSync } from 'node:fs';
import { createRandom } from '../../lib/engine/random';
import { CLASSIC_SIZE } from '../../lib/games/connect-four/rules/board';
import { chooseColumn } from '../../lib/games/connect-four/rules/bots';
import { type Position, positionAfter } from '../../lib/games/connect-four/rules/solver/position';
import { Solver } from '../../lib/games/connect-four/rules/solver/solver';
import { playGame } from './play-game';
import { movesIn, readPosition } from './position-lines';

export interface Sample {
  readonly position: Position;
  readonly score?: number;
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
  while (samples.length < count) {
    const { moves } = playGame(CLASSIC_SIZE, (board) => chooseColumn('watchful', board, random));
    const ply = random.int(15, 20);
    if (moves.length >= ply + 14) {
      samples.push({ position: positionAfter(moves.slice(0, ply)) });
    }
  }
  return samples;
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
    faults += Number(found !== (score ?? found));
  }
  return {
    faults,
    nodes: solver.budget.nodes / samples.length,
    milliseconds: microseconds / 1000 / samples.length,
    millionNodesPerSecond: solver.budget.nodes / microseconds,
  };
}
