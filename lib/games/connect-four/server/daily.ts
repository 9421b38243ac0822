import type { Outcome } from '@/lib/engine/outcome';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { type Daily, findDaily } from '@/lib/platform/dailies/course';
import type { Language } from '@/lib/platform/language';
import { advanceRun, type Run, readOwnRun, startRun, viewOfRun } from '@/lib/platform/runs/store';
import { clockText, SECOND } from '@/lib/platform/time';
import { PUZZLES } from '../content/puzzles';
import type { DailyRun } from '../contract';
import {
  DAILY_START,
  type DailySetup,
  type DailyState,
  dailyOutcome,
  drawDaily,
  type Guess,
  guess,
  movesOf,
  playGuesses,
} from '../rules/daily';
import { movesToWin } from '../rules/puzzles';
import { RULES_VERSION } from '../rules/version';

const DAILY: Daily = {
  game: 'connect-four',
  rulesVersion: RULES_VERSION,
  draw: (seed) => drawDaily(PUZZLES, seed),
};

const setupOf = (run: Run) => run.setup as DailySetup;
const stateOf = (run: Run) => playGuesses(setupOf(run), run.log as Guess[]) ?? DAILY_START;

export async function startPuzzles(caller: Caller, name: string, restart: boolean | undefined) {
  const course = await findDaily(caller, DAILY, name);
  const run = course instanceof Refusal ? course : await startRun(caller, course, restart);
  return run instanceof Refusal ? run : viewOf(run, stateOf(run));
}

export function tryMove(
  caller: Caller,
  id: string,
  { turn, column }: { turn: number; column: number },
) {
  return change(caller, id, (run, state, now) => {
    const next = { column, at: Math.max(state.at, now - run.startedAt) };
    const after = turn === state.turn ? guess(setupOf(run), state, next) : undefined;
    return (
      after && { state: after, added: [next], isOver: after.solved === setupOf(run).puzzles.length }
    );
  });
}

export function giveUpPuzzles(caller: Caller, id: string) {
  return change(caller, id, (_, state) => ({ state, added: [], isOver: true }));
}

type Change = { state: DailyState; added: Guess[]; isOver: boolean } | undefined;

function change(
  caller: Caller,
  id: string,
  decide: (run: Run, state: DailyState, now: number) => Change,
) {
  return transact({
    read: () => readOwnRun(caller, 'connect-four', id),
    decide(run, now) {
      const before = stateOf(run);
      const changed = run.finishedAt === null ? decide(run, before, now) : undefined;
      if (!changed) {
        return { answer: viewOf(run, before) };
      }
      const { state, added, isOver } = changed;
      const outcome = isOver ? dailyOutcome(setupOf(run), state) : undefined;
      return {
        answer: viewOf({ ...run, ...outcome }, state),
        writes: advanceRun(run, { added, outcome }),
      };
    },
  });
}

/** Without the solution, and without the puzzles to come. */
function viewOf(run: Run, state: DailyState): DailyRun {
  const { solved, step, turn, mistakes, wrongColumns } = state;
  const { grade = 'hard', solution = [] } = setupOf(run).puzzles[solved] ?? {};
  return {
    ...viewOfRun(run),
    ...{ solved, grade, turn, mistakes, wrongColumns: [...wrongColumns] },
    moves: movesOf(setupOf(run), state),
    movesLeft: movesToWin({ solution: solution.slice(step) }),
    elapsedMs: run.score === null ? Date.now() - run.startedAt : state.at,
  };
}

export function describeDaily({ score, merit, figures }: Outcome, language: Language): string {
  const { solved = 0, time = 0 } = figures;
  if (merit === null) {
    return { en: `${solved} of 3 solved`, de: `${solved} von 3 gelöst` }[language];
  }
  const mistakes = { en: score === 1 ? 'mistake' : 'mistakes', de: 'Fehler' }[language];
  return `${score} ${mistakes} · ${clockText(time / SECOND)}`;
}
