import { max } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import {
  type Board,
  boardOf,
  type DropRefusal,
  drop,
  isOver,
  type Size,
  type Tag,
  tagAtPly,
  turnOf,
  winnerOf,
} from './board';
import { BOT_KINDS, type BotKind, chooseColumn } from './bots';
import type { Knowledge } from './solver/exact-play';

/** One of the two participants, who keep their index while the tags swap each round. */
export type Side = 0 | 1;

export interface SeriesSetup {
  readonly size: Size;
  /** An empty name stands for the usual one, in whichever language is chosen. */
  readonly names: readonly [string, string];
  /** Plays side 1. */
  readonly bot: BotKind | null;
}

/** Games on one device. The seed and the people's moves reproduce every move of the bot. */
export interface Series extends SeriesSetup {
  readonly seed: number;
  /** From 0. */
  readonly round: number;
  readonly wins: readonly [number, number];
  /** Of the current round. */
  readonly moves: readonly number[];
  /** In the current round, whose win then counts neither for the score nor for the ladder. */
  readonly hasTakenBack: boolean;
  /** Of the strongest bot that the player has beaten, in this series or an earlier one; 0 for none. */
  readonly bestLevel: number;
}

/** From 1. */
export function levelOf(bot: BotKind): number {
  return BOT_KINDS.indexOf(bot) + 1;
}

/** Side 1 moves first in odd rounds, so starting with round 1 lets the bot begin. */
export function startSeries(setup: SeriesSetup, seed: number, round = 0): Series {
  return { ...setup, seed, round, wins: [0, 0], moves: [], hasTakenBack: false, bestLevel: 0 };
}

export function nextRound(series: Series): Series {
  return { ...series, round: series.round + 1, moves: [], hasTakenBack: false };
}

export function seriesBoard(series: Series): Board {
  return boardOf(series.size, series.moves);
}

export function isUnfinished(series: Series): boolean {
  return series.moves.length > 0 && !isOver(seriesBoard(series));
}

export function sideOf(series: Series, tag: Tag): Side {
  return (series.round + tag) % 2 === 1 ? 0 : 1;
}

export function playInSeries(series: Series, column: number): Series | DropRefusal {
  const board = drop(seriesBoard(series), column);
  if (typeof board === 'string') {
    return board;
  }
  const winner = winnerOf(board);
  const side = winner && sideOf(series, winner);
  const [first, second] = series.wins;
  const hasEarnedIt = side === 0 && !series.hasTakenBack;
  return {
    ...series,
    moves: board.moves,
    wins: [first + Number(hasEarnedIt), second + Number(side === 1)],
    bestLevel: max(series.bestLevel, hasEarnedIt && series.bot ? levelOf(series.bot) : 0),
  };
}

/** Goes back to before the player's last disc against a bot, also from a lost game. Null if there is none. */
export function takeBack(series: Series): Series | null {
  const winner = winnerOf(seriesBoard(series));
  const hasLost = winner !== null && sideOf(series, winner) === 1;
  const ply = series.moves.findLastIndex((_, index) => sideOf(series, tagAtPly(index)) === 0);
  if (!series.bot || ply < 0 || (winner && !hasLost)) {
    return null;
  }
  const wins = [series.wins[0], series.wins[1] - Number(hasLost)] as const;
  return { ...series, moves: series.moves.slice(0, ply), wins, hasTakenBack: true };
}

export function isBotsTurn(series: Series): boolean {
  const board = seriesBoard(series);
  return series.bot !== null && !isOver(board) && sideOf(series, turnOf(board)) === 1;
}

/** The bot's column, or null when it is not the bot's turn. */
export function botMove(series: Series, knowledge?: Knowledge): number | null {
  if (!series.bot || !isBotsTurn(series)) {
    return null;
  }
  return chooseColumn(
    series.bot,
    seriesBoard(series),
    createRandom(series.seed, `bot:${series.round}:${series.moves.length}`),
    knowledge,
  );
}
