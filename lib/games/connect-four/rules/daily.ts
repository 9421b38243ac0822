import { floor, max, min } from '@/lib/engine/math';
import type { Outcome, Verifier } from '@/lib/engine/outcome';
import { createRandom } from '@/lib/engine/random';
import { boardOf, CLASSIC_SIZE, landingRow } from './board';
import type { Puzzle } from './puzzles';
import { RULES_VERSION } from './version';

export const DAILY_GRADES = ['easy', 'medium', 'hard'] as const;

const POINTS = { best: 100, perMistake: 8, mostForTime: 7, least: 35, perPuzzleOfUnfinished: 10 };
const MINUTE_MS = 60_000;
/** In the order of results a mistake outweighs any time below this, which is 115 days. */
const MISTAKE_MS = 1e10;

export interface DailySetup {
  readonly puzzles: readonly Omit<Puzzle, 'number'>[];
}

export interface Guess {
  readonly column: number;
  /** Milliseconds since the start, by the server's clock. */
  readonly at: number;
}

export interface DailyState {
  /** The number of puzzles solved, and so the index of the open one. */
  readonly solved: number;
  /** How many moves of its solution are on the board. */
  readonly step: number;
  /** The right moves found in all puzzles. */
  readonly turn: number;
  readonly mistakes: number;
  /** Those tried in this position. None counts twice. */
  readonly wrongColumns: readonly number[];
  readonly at: number;
}

export const DAILY_START: DailyState = {
  solved: 0,
  step: 0,
  turn: 0,
  mistakes: 0,
  wrongColumns: [],
  at: 0,
};

/** Half of them are mirrored, so that one met before looks new. */
export function drawDaily(pool: readonly Puzzle[], seed: number): DailySetup {
  const random = createRandom(seed, 'daily');
  return {
    puzzles: DAILY_GRADES.map((grade) => {
      const { start, solution } = random.pick(pool.filter((puzzle) => puzzle.grade === grade));
      const isMirrored = random.chance(0.5);
      const turn = (moves: readonly number[]) =>
        moves.map((column) => (isMirrored ? CLASSIC_SIZE.x - 1 - column : column));
      return { grade, start: turn(start), solution: turn(solution) };
    }),
  };
}

/** The discs on the board. After the last puzzle, that one with its solution. */
export function movesOf({ puzzles }: DailySetup, { solved, step }: DailyState): number[] {
  const { start = [], solution = [] } = puzzles[solved] ?? puzzles.at(-1) ?? {};
  return [...start, ...(solved < puzzles.length ? solution.slice(0, step) : solution)];
}

/** A right move is answered by the defence at once. Undefined for a guess that is none. */
export function guess(
  setup: DailySetup,
  state: DailyState,
  { column, at }: Guess,
): DailyState | undefined {
  const solution = setup.puzzles[state.solved]?.solution;
  const isFree =
    column >= 0 &&
    column < CLASSIC_SIZE.x &&
    landingRow(boardOf(CLASSIC_SIZE, movesOf(setup, state)), column) >= 0;
  if (!solution || !isFree || state.wrongColumns.includes(column) || !(at >= state.at)) {
    return undefined;
  }
  if (column !== solution[state.step]) {
    return {
      ...state,
      at,
      mistakes: state.mistakes + 1,
      wrongColumns: [...state.wrongColumns, column],
    };
  }
  const isSolved = state.step + 1 === solution.length;
  const place = isSolved ? { solved: state.solved + 1, step: 0 } : { step: state.step + 2 };
  return { ...state, ...place, at, turn: state.turn + 1, wrongColumns: [] };
}

export function playGuesses(setup: DailySetup, guesses: readonly Guess[]): DailyState | undefined {
  return guesses.reduce<DailyState | undefined>(
    (state, next) => state && guess(setup, state, next),
    DAILY_START,
  );
}

/** Fewer mistakes lead, and then the shorter time. A try that is given up does not rank. */
export function dailyOutcome(
  { puzzles }: DailySetup,
  { solved, mistakes, at }: DailyState,
): Outcome {
  const figures = { solved, time: at };
  if (solved < puzzles.length) {
    return { score: mistakes, merit: null, points: solved * POINTS.perPuzzleOfUnfinished, figures };
  }
  const lost = mistakes * POINTS.perMistake + min(floor(at / MINUTE_MS), POINTS.mostForTime);
  const merit = 0 - mistakes * MISTAKE_MS - min(at, MISTAKE_MS - 1);
  return { score: mistakes, merit, points: max(POINTS.least, POINTS.best - lost), figures };
}

export const verifyDaily: Verifier = ({ rulesVersion, setup, log }) => {
  if (rulesVersion !== RULES_VERSION) {
    return 'other_rules';
  }
  const state = playGuesses(setup as DailySetup, log as Guess[]);
  return state ? dailyOutcome(setup as DailySetup, state) : 'invalid_log';
};

/** One picture of a replay. */
export interface DailyFrame extends Pick<DailyState, 'mistakes' | 'at'> {
  readonly puzzle: number;
  readonly moves: readonly number[];
  readonly verdict?: 'right' | 'wrong' | 'solved';
}

/** Each guess on the board, and then the position that it leads to. */
export function framesOf(setup: DailySetup, guesses: readonly Guess[]): DailyFrame[] {
  const frameOf = (state: DailyState) => ({
    puzzle: state.solved,
    moves: movesOf(setup, state),
    mistakes: state.mistakes,
    at: state.at,
  });
  const frames: DailyFrame[] = [frameOf(DAILY_START)];
  let state = DAILY_START;
  for (const next of guesses) {
    const before = frameOf(state);
    state = guess(setup, state, next) ?? state;
    const { mistakes, at, solved } = state;
    const onward = solved > before.puzzle ? 'solved' : 'right';
    const verdict = mistakes > before.mistakes ? 'wrong' : onward;
    frames.push({ ...before, moves: [...before.moves, next.column], mistakes, at, verdict });
    if (solved < setup.puzzles.length) {
      frames.push(frameOf(state));
    }
  }
  return frames;
}
