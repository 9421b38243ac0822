import { ceil, floor, min } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import { cellAt, exchange, type Place, parseLayout, takesColour } from './board';
import { planSwap } from './burst';
import { type CascadeContext, cascade, finale, spreadMoss } from './cascade';
import { paint, shuffle } from './deal';
import { allowanceOf, isTimed, type Level, MAX_MOVES, starsFor } from './level';
import { hasLegalSwap, isLegalSwap } from './matches';
import { emptyTally, isBroken, isReached } from './objectives';

/** Stored with each attempt. Raise it, and keep the old rules, if a replay would end otherwise. */
export const RULES_VERSION = 1;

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

export type Ending = 'won' | 'outOfMoves' | 'outOfTime' | 'constraintBroken' | 'stuck' | 'givenUp';

export type MoveRefusal =
  'illegal_move' | 'move_after_end' | 'move_without_time' | 'move_too_soon' | 'move_too_late';

export interface Game extends CascadeContext {
  readonly level: Level;
  readonly movesAllowed: number | null;
  readonly secondsAllowed: number | null;
  /** The playing time of the last move, in milliseconds. */
  lastMoveAt: number;
  ending: Ending | null;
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
  const board = parseLayout(level.layout);
  const random = createRandom(seed, 'match3');
  const gems = board.cells.filter(({ piece }) => takesColour(piece));
  return {
    rulesVersion,
    level,
    board,
    gemKinds,
    random,
    tally: emptyTally(),
    watch,
    movesAllowed: allowanceOf(level, 'moves'),
    secondsAllowed: allowanceOf(level, 'time'),
    lastMoveAt: 0,
    ending: paint(board, gems, gemKinds, random) ? null : 'stuck',
  };
}

/** Plays a move until everything has settled, finale included. A refused move changes nothing. */
export function playMove(game: Game, move: Move): MoveRefusal | undefined {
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

  game.ending = judge(game) ?? prepareNextMove(game, tally.moss > mossBefore);
  if (game.ending === 'won') {
    finale(game, leftoverMoves(game));
  }
  return undefined;
}

/** Plays the moves in order. If one is refused, it gives that move's index and the reason. */
export function playMoves(game: Game, moves: readonly Move[]) {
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

function judge({ level: { objectives }, tally, movesAllowed }: Game): Ending | null {
  if (objectives.some((objective) => isBroken(objective, tally))) {
    return 'constraintBroken';
  }
  if (objectives.every((objective) => isReached(objective, tally))) {
    return 'won';
  }
  return tally.moves >= min(movesAllowed ?? MAX_MOVES, MAX_MOVES) ? 'outOfMoves' : null;
}

function prepareNextMove(game: Game, wasMossCut: boolean): Ending | null {
  if (!wasMossCut) {
    spreadMoss(game);
  }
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
