import { range } from '../../lib/engine/math';
import { createRandom, type Random } from '../../lib/engine/random';
import {
  type Board,
  CLASSIC_SIZE,
  type Size,
  turnOf,
  winnerOf,
} from '../../lib/games/connect-four/rules/board';
import { type BotKind, chooseColumn } from '../../lib/games/connect-four/rules/bots';
import { bestColumns } from '../../lib/games/connect-four/rules/review';
import type { Knowledge } from '../../lib/games/connect-four/rules/solver/exact-play';
import { valueColumns } from '../../lib/games/connect-four/rules/values';
import { playGame } from './play-game';

const STUBBORN_NODES = 150_000;

type Player = (board: Board, random: Random) => number;

/** For the first-named player. */
export interface Tally {
  won: number;
  drawn: number;
  lost: number;
  /** CPU time. */
  slowestMoveMs: number;
}

export function bot(kind: BotKind, knowledge?: Knowledge): Player {
  return (board, random) => chooseColumn(kind, board, random, knowledge);
}

/** Opens at random, so that games differ, and then takes the longest defence that it can prove. */
export function stubborn(knowledge: Knowledge): Player {
  return (board, random) =>
    board.moves.length < 6
      ? chooseColumn('watchful', board, random)
      : random.pick(bestColumns(valueColumns(board, STUBBORN_NODES, knowledge)));
}

/** The two take turns to move first. */
export function duel(player: Player, opponent: Player, size: Size, games: number): Tally {
  return tally(player, opponent, size, games, (game) => (game % 2 === 0 ? 1 : 2));
}

export function movingFirst(player: Player, opponent: Player, games: number): Tally {
  return tally(player, opponent, CLASSIC_SIZE, games, () => 1);
}

function tally(
  player: Player,
  opponent: Player,
  size: Size,
  games: number,
  tagIn: (game: number) => number,
): Tally {
  const result = { won: 0, drawn: 0, lost: 0, slowestMoveMs: 0 };
  const timed: Player = (board, random) => {
    const start = process.cpuUsage();
    const column = player(board, random);
    result.slowestMoveMs = Math.max(result.slowestMoveMs, process.cpuUsage(start).user / 1000);
    return column;
  };

  for (const game of range(games)) {
    const random = createRandom(game, 'duel');
    const winner = winnerOf(
      playGame(size, (board) => (turnOf(board) === tagIn(game) ? timed : opponent)(board, random)),
    );
    if (winner) {
      result[winner === tagIn(game) ? 'won' : 'lost']++;
    } else {
      result.drawn++;
    }
  }
  return result;
}
