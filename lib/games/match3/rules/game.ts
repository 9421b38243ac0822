import { ceil, floor, min } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import { type Cell, cellAt, exchange, isPlain, type Place, pieceOf, takesColour } from './board';
import { type Boost, type Booster, isBoost, MAX_BOOSTS, withExtraMoves } from './boosters';
import { planFiring, planSwap } from './burst';
import { type CascadeContext, cascade, finale, runBelts, spreadMoss } from './cascade';
import { paint, shuffle } from './deal';
import { burnFuses, supplyOf } from './dynamite';
import { allowanceOf, isTimed, type Level, MAX_MOVES, starsFor } from './level';
import { hasLegalSwap, isLegalSwap, type Swap } from './matches';
import { emptyTally, isBroken, isReached, wantedBy } from './objectives';
import { dealGenerously } from './opening';
import { buildBoard } from './tracks';

/** Stored with each attempt. Raise it, and keep the old rules, if a replay would end otherwise. */
export const RULES_VERSION = 2;
const FIRST_RULES_WITH_BOOSTERS = 2;

/** No hand is faster, and no screen shows a swap in less. */
export const MIN_MOVE_MS = 100;
/** Where only the clock limits a level, this much leftover time counts as a leftover move. */
const SECONDS_PER_LEFTOVER_MOVE = 4;

export interface Move {
  readonly from: Place;
  readonly to: Place;
  /** Playing time in milliseconds, from the first move on. Only timed levels read it. */
  readonly at?: number;
}

/** What a player can do. */
export type Action = Move | Boost;

export type Ending =
  'won' | 'exploded' | 'outOfMoves' | 'outOfTime' | 'constraintBroken' | 'stuck' | 'givenUp';

export type MoveRefusal =
  | 'illegal_move'
  | 'illegal_boost'
  | 'move_after_end'
  | 'move_without_time'
  | 'move_too_soon'
  | 'move_too_late';

export interface Game extends CascadeContext {
  /** Extra moves replace it with one whose limits are higher. */
  level: Level;
  movesAllowed: number | null;
  readonly secondsAllowed: number | null;
  /** The playing time of the last move, in milliseconds. */
  lastMoveAt: number;
  ending: Ending | null;
  /** The boosters used, in order. */
  readonly boosts: Booster[];
  /** The first swap that a generous level was dealt for. */
  readonly opening: Swap | undefined;
}

export interface Result {
  readonly completed: boolean;
  readonly score: number;
  readonly stars: number;
}

export function startGame(
  level: Level,
  seed: number,
  watch?: CascadeContext['watch'],
  rulesVersion = RULES_VERSION,
): Game {
  const { gemKinds } = level;
  const board = buildBoard(level);
  const random = createRandom(seed, 'match3');
  const gems = board.cells.filter(({ piece }) => takesColour(piece));
  const tally = emptyTally();
  const isDealt = paint(board, gems, gemKinds, random);
  board.wanted = wantedBy(level.objectives, tally);
  return {
    rulesVersion,
    level,
    board,
    gemKinds,
    random,
    tally,
    dynamite: supplyOf(level, board),
    watch,
    movesAllowed: allowanceOf(level, 'moves'),
    secondsAllowed: allowanceOf(level, 'time'),
    lastMoveAt: 0,
    ending: isDealt ? null : 'stuck',
    boosts: [],
    opening:
      isDealt && level.isGenerous ? dealGenerously(board, gems, gemKinds, random) : undefined,
  };
}

/** Plays a move until everything has settled, finale included. A refused move changes nothing. */
export function playMove(game: Game, move: Action): MoveRefusal | undefined {
  if (isBoost(move)) {
    return playBoost(game, move);
  }
  const { board, tally } = game;
  const from = cellAt(board, move.from);
  const to = cellAt(board, move.to);
  if (game.ending) {
    return 'move_after_end';
  }
  if (!from || !to || !isLegalSwap(from, to)) {
    return 'illegal_move';
  }
  const refusal = isTimed(game.level) ? advanceClock(game, move.at) : undefined;
  if (refusal) {
    return refusal;
  }

  const mossBefore = tally.moss;
  tally.moves++;
  exchange(from, to);
  game.watch?.({ kind: 'swap', from, to });
  cascade(game, planSwap(board, { from, to }));
  if (board.belts.length > 0 && !judge(game)) {
    runBelts(game);
  }
  conclude(game, judge(game) ?? spendMove(game, tally.moss > mossBefore));
  return undefined;
}

/** Whether the rules allow this booster now. Extra moves also take up a level lost for want of them. */
export function canBoost(game: Game, booster: Booster): boolean {
  const { rulesVersion, boosts, ending, level, tally, board } = game;
  if (rulesVersion < FIRST_RULES_WITH_BOOSTERS || boosts.length >= MAX_BOOSTS) {
    return false;
  }
  if (booster === 'moves') {
    return (!ending || ending === 'outOfMoves') && withExtraMoves(level) !== undefined;
  }
  const isTooLate = booster === 'bomb' && (tally.moves > 0 || boosts.includes('bomb'));
  return (
    !ending &&
    !isTooLate &&
    (booster === 'hammer' || board.cells.some(({ piece }) => isPlain(piece)))
  );
}

/** No move passes: conveyors, fuses and moss stand still. */
function playBoost(game: Game, { booster, cell: place, at }: Boost): MoveRefusal | undefined {
  const cell = place && cellAt(game.board, place);
  if (
    !canBoost(game, booster) ||
    (booster === 'hammer' && (!cell || cell.piece.kind === 'relic'))
  ) {
    return 'illegal_boost';
  }
  const refusal = isTimed(game.level) ? advanceClock(game, at) : undefined;
  if (!refusal) {
    game.boosts.push(booster);
    BOOSTS[booster](game, cell as Cell);
    conclude(game, judge(game));
  }
  return refusal;
}

const BOOSTS: Record<Booster, (game: Game, cell: Cell) => void> = {
  hammer(game, cell) {
    game.watch?.({ kind: 'hammer', cell });
    cascade(game, planFiring(game.board, [cell]));
  },
  shuffle({ board, gemKinds, random, watch }) {
    shuffle(board, gemKinds, random);
    watch?.({ kind: 'shuffle', isAsked: true });
  },
  bomb({ board, random, watch }) {
    const plain = board.cells.filter(({ piece }) => isPlain(piece));
    const inner = plain.filter(({ left, right, up, down }) => left && right && up && down);
    const cell = random.pick(inner.length > 0 ? inner : plain);
    cell.piece = pieceOf('bomb', cell.piece.colour);
    watch?.({ kind: 'bomb', cell });
  },
  moves(game) {
    game.level = withExtraMoves(game.level) ?? game.level;
    game.movesAllowed = allowanceOf(game.level, 'moves');
    game.watch?.({ kind: 'moves' });
  },
};

/** Plays the moves in order. If one is refused, it gives that move's index and the reason. */
export function playMoves(game: Game, moves: readonly Action[]) {
  for (const [index, move] of moves.entries()) {
    const refusal = playMove(game, move);
    if (refusal) {
      return { index, refusal };
    }
  }
  return undefined;
}

export function resultOf({ level, tally: { score }, ending }: Game): Result {
  const completed = ending === 'won';
  return { completed, score, stars: completed ? starsFor(level, score) : 0 };
}

function advanceClock(game: Game, at: number | undefined): MoveRefusal | undefined {
  if (at === undefined) {
    return 'move_without_time';
  }
  if (game.tally.moves > 0 && at < game.lastMoveAt + MIN_MOVE_MS) {
    return 'move_too_soon';
  }
  const seconds = ceil(at / 1000);
  if (seconds > (game.secondsAllowed ?? seconds)) {
    return 'move_too_late';
  }
  game.lastMoveAt = at;
  game.tally.time = seconds;
  return undefined;
}

function judge({ level: { objectives }, tally }: Game): Ending | null {
  if (objectives.some((objective) => isBroken(objective, tally))) {
    return 'constraintBroken';
  }
  return objectives.every((objective) => isReached(objective, tally)) ? 'won' : null;
}

/** What a move costs that has not decided the level. */
function spendMove(game: Game, wasMossCut: boolean): Ending | null {
  const cells = game.dynamite.atOnce > 0 ? burnFuses(game.board) : [];
  if (cells.length > 0) {
    game.watch?.({ kind: 'burn', cells });
  }
  if (cells.some(({ piece }) => piece.layers === 0)) {
    return 'exploded';
  }
  if (game.tally.moves >= min(game.movesAllowed ?? MAX_MOVES, MAX_MOVES)) {
    return 'outOfMoves';
  }
  if (!wasMossCut) {
    spreadMoss(game);
  }
  return null;
}

function conclude(game: Game, ending: Ending | null): void {
  game.board.wanted = wantedBy(game.level.objectives, game.tally);
  game.ending = ending ?? ensureMove(game);
  if (game.ending === 'won') {
    finale(game, leftoverMoves(game));
  }
}

function ensureMove(game: Game): Ending | null {
  if (!hasLegalSwap(game.board)) {
    if (!shuffle(game.board, game.gemKinds, game.random)) {
      return 'stuck';
    }
    game.watch?.({ kind: 'shuffle' });
  }
  return null;
}

function leftoverMoves({ movesAllowed, secondsAllowed, tally }: Game): number {
  return movesAllowed === null
    ? floor(((secondsAllowed ?? tally.time) - tally.time) / SECONDS_PER_LEFTOVER_MOVE)
    : movesAllowed - tally.moves;
}
