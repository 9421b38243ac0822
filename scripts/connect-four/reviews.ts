// Analyses whole games as the page does, and checks the strongest bot with the result.
import { range } from '../../lib/engine/math';
import { createRandom } from '../../lib/engine/random';
import { nextLook, withResult } from '../../lib/games/connect-four/client/analysis/looks';
import { reportOn, turningsOf } from '../../lib/games/connect-four/client/analysis/report';
import {
  type AnalysisState,
  startAnalysis,
} from '../../lib/games/connect-four/client/analysis/state';
import {
  ANALYSIS_BUCKET_BITS,
  takeLook,
} from '../../lib/games/connect-four/client/analysis/take-look';
import { CLASSIC_SIZE, turnOf, winnerOf } from '../../lib/games/connect-four/rules/board';
import { BOT_KINDS, type BotKind, chooseColumn } from '../../lib/games/connect-four/rules/bots';
import type { Knowledge } from '../../lib/games/connect-four/rules/solver/exact-play';
import { Solver } from '../../lib/games/connect-four/rules/solver/solver';
import { readBook, readRepertoire } from './files';
import { playGame } from './play-game';

const POINTS_GIVEN = { winToLoss: 1, winToDraw: 0.5, drawToLoss: 0.5, firstLoss: Number.NaN };

/** Searches until the page would show both accuracies, or has nothing left to search. */
export function reviewGame(
  moves: readonly number[],
  knowledge: Knowledge,
  size = CLASSIC_SIZE,
): AnalysisState {
  let state = startAnalysis({ size, moves, line: moves, ply: moves.length });
  for (let look = nextLook(state); look && !reportOn(state, 1); look = nextLook(state)) {
    state = { ...state, findings: withResult(state.findings, look, takeLook(look, knowledge)) };
  }
  return state;
}

function timed<Result>(times: number[], work: () => Result): Result {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1000);
  return result;
}

/** Seeded games, in which the 36 pairings of the bots take turns. Times are CPU time in ms. */
export function measureReviews(games: number) {
  const bot = { solver: new Solver(), book: readBook(), repertoire: readRepertoire() };
  const analyst = { ...bot, solver: new Solver(ANALYSIS_BUCKET_BITS) };
  const [gameMs, masterMoveMs]: [number[], number[]] = [[], []];
  const faults = { unproved: 0, unexplained: 0, masterMistakes: 0 };

  for (const game of range(games)) {
    const random = createRandom(game, 'reviews');
    const levels = { 1: game, 2: Math.floor(game / BOT_KINDS.length) };
    const kindOf = (tag: 1 | 2) => BOT_KINDS[levels[tag] % BOT_KINDS.length] as BotKind;
    const end = playGame(CLASSIC_SIZE, (board) => {
      const kind = kindOf(turnOf(board));
      return timed(kind === 'master' ? masterMoveMs : [], () =>
        chooseColumn(kind, board, random, bot),
      );
    });
    analyst.solver.forget();
    const state = timed(gameMs, () => reviewGame(end.moves, analyst));
    const turnings = turningsOf(state);

    // The first player starts with a whole point, and only turning points move any of it.
    const points = turnings.reduce(
      (total, { tag, mistake }) => total + (tag === 1 ? -1 : 1) * POINTS_GIVEN[mistake],
      1,
    );
    faults.unproved += Number(reportOn(state, 1) === undefined);
    faults.unexplained += Number(points !== [0.5, 1, 0][winnerOf(end) ?? 0]);
    faults.masterMistakes += turnings.filter(({ tag }) => kindOf(tag) === 'master').length;
  }
  return { ...faults, gameMs, masterMoveMs };
}
