import { createRandom } from '@/lib/engine/random';
import {
  type Board,
  boardOf,
  type DropRefusal,
  drop,
  isOver,
  type Size,
  type Tag,
  turnOf,
  winnerOf,
} from './board';
import { type BotKind, chooseColumn } from './bots';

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
}

export function startSeries(setup: SeriesSetup, seed: number): Series {
  return { ...setup, seed, round: 0, wins: [0, 0], moves: [] };
}

export function nextRound(series: Series): Series {
  return { ...series, round: series.round + 1, moves: [] };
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
  return {
    ...series,
    moves: board.moves,
    wins: [first + Number(side === 0), second + Number(side === 1)],
  };
}

/** The bot's column, or null when it is not the bot's turn. */
export function botMove(series: Series): number | null {
  const board = seriesBoard(series);
  if (!series.bot || isOver(board) || sideOf(series, turnOf(board)) !== 1) {
    return null;
  }
  return chooseColumn(
    series.bot,
    board,
    createRandom(series.seed, `bot:${series.round}:${board.moves.length}`),
  );
}
