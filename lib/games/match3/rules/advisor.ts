// Chooses moves for the hint and the calibration bot. It is given the board and the objectives,
// but not the random stream, so like a player it cannot know what will fall in.
import { max } from '@/lib/engine/math';
import {
  type Board,
  type Cell,
  exchange,
  isFixed,
  isSpecial,
  isUnderRelic,
  type Piece,
} from './board';
import { type Burst, planSwap } from './burst';
import type { Game } from './game';
import { legalSwaps, type Swap } from './matches';
import {
  COLOURS,
  type Counter,
  countOf,
  emptyTally,
  highestOf,
  isGoal,
  isReached,
  type Objective,
  type Special,
  type Tally,
  termsOf,
} from './objectives';

/** What one more of each counter is worth, in plain gems, while no objective asks for it. */
const USUAL_WORTH: Partial<Tally> = { stone: 3, iron: 5, lock: 3, moss: 5, nut: 2, jelly: 1 };
const GOAL_WORTH = {
  collect: 5,
  clear: 12,
  fire: 25,
  score: 1,
  matches: 4,
  moves: 0,
  time: 0,
  composed: 4,
};
/** What it is worth to have a special on the board. */
const SPECIAL_WORTH = { line: 14, bomb: 16, prism: 40, combo: 0, firefly: 14 };
/** Divided by the moves that its fuse has left. */
const DYNAMITE_WORTH = 150;
const RELIC_STEP_WORTH = 9;
/** Clearing low on the board stirs more gems, and so starts more cascades. */
const WORTH_PER_ROW = 0.06;

/** The hint. On a generous level's untouched board, it is the swap that the board was dealt for. */
export function adviceFor({ board, level, tally, opening, boosts }: Game): Swap | undefined {
  const isUntouched = tally.moves === 0 && boosts.length === 0;
  return (isUntouched && opening) || bestSwap(board, level.objectives, tally);
}

function bestSwap(board: Board, objectives: readonly Objective[], tally: Tally): Swap | undefined {
  const worth = worthOfCounters(objectives, tally);
  let best: { swap: Swap; value: number } | undefined;

  for (const swap of legalSwaps(board)) {
    const { from, to } = swap;
    exchange(from, to);
    const value = valueOfBurst(board, planSwap(board, swap), worth) + valueOfRelicMove(swap, worth);
    exchange(from, to);
    if (!best || value > best.value) {
      best = { swap, value };
    }
  }
  return best?.swap;
}

function worthOfCounters(objectives: readonly Objective[], tally: Tally): Tally {
  const worth = { ...emptyTally(), ...USUAL_WORTH };
  for (const objective of objectives) {
    const room = highestOf(objective) - countOf(objective, tally);
    for (const { event, weight } of termsOf(objective)) {
      const each = weight * GOAL_WORTH[objective.type];
      if (!isReached(objective, tally)) {
        worth[event] = each;
      } else if (!isGoal(objective) || objective.operator === '=') {
        // The closer a bound comes, the more it is avoided.
        worth[event] = -each * max(1, 8 / (room + 1));
      }
    }
  }
  return worth;
}

function valueOfBurst(board: Board, burst: Burst, worth: Tally): number {
  let value = burst.matches.length * worth.matches + (burst.isCombo ? 2 * worth.combo : 0);
  for (const cell of burst.struck) {
    value += valueOfHit(cell, worth) + cell.y * WORTH_PER_ROW;
    if (worth.relic > 0 && cell.piece.kind !== 'relic' && isUnderRelic(board, cell)) {
      value += RELIC_STEP_WORTH * (isFixed(cell.piece) ? 2 : 1);
    }
  }
  for (const { piece } of burst.births) {
    const special = specialOf(piece);
    value += SPECIAL_WORTH[special] + worth[special] + worth.combo / 2;
  }
  return value;
}

function valueOfHit({ piece, jelly }: Cell, worth: Tally): number {
  const { kind, colour, isLocked } = piece;
  if (kind === 'relic' || kind === 'empty') {
    return 0;
  }
  if (isLocked || kind === 'stone' || kind === 'iron' || kind === 'moss' || kind === 'nut') {
    return worth[isLocked ? 'lock' : (kind as Counter)] + (jelly > 0 ? worth.jelly / 2 : 0);
  }
  const name = COLOURS[colour];
  const value = 1 + worth.score + (name ? worth[name] : 0) + (jelly > 0 ? worth.jelly : 0);
  if (!isSpecial(piece)) {
    return value + (kind === 'dynamite' ? worth.dynamite + DYNAMITE_WORTH / piece.layers : 0);
  }
  // A special that goes off is gone, and can no longer be combined.
  const special = specialOf(piece);
  return value + worth[special] - (SPECIAL_WORTH[special] + worth.combo) / 2;
}

function valueOfRelicMove({ from, to }: Swap, worth: Tally): number {
  const rowsDown = (cell: Cell, other: Cell) =>
    cell.piece.kind === 'relic' ? cell.y - other.y : 0;
  return worth.relic > 0 ? (rowsDown(from, to) + rowsDown(to, from)) * RELIC_STEP_WORTH : 0;
}

function specialOf({ kind }: Piece): Special {
  return kind === 'bomb' || kind === 'prism' || kind === 'firefly' ? kind : 'line';
}
