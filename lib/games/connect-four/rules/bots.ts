import { abs } from '@/lib/engine/math';
import type { Random } from '@/lib/engine/random';
import {
  type Board,
  drop,
  landingRow,
  linesThrough,
  openColumns,
  otherTag,
  type Tag,
  turnOf,
} from './board';

export const BOT_KINDS = ['random', 'watchful'] as const;
export type BotKind = (typeof BOT_KINDS)[number];

/** The bot's move in a game that is not over. */
export function chooseColumn(kind: BotKind, board: Board, random: Random): number {
  return kind === 'random' ? random.pick(openColumns(board)) : chooseWatchfully(board, random);
}

/** Takes a win, blocks a threat, and otherwise tries not to hand the opponent a win. */
function chooseWatchfully(board: Board, random: Random): number {
  const me = turnOf(board);
  const opponent = otherTag(me);
  const open = openColumns(board);

  const wins = winningColumns(board, me);
  const blocks = winningColumns(board, opponent);
  const safe = open.filter((column) => {
    const next = drop(board, column);
    return typeof next !== 'string' && winningColumns(next, opponent).length === 0;
  });
  const choices = [wins, blocks, safe].find((columns) => columns.length > 0) ?? open;

  // The more central of two draws: central discs lie on more lines, yet games should vary.
  const distance = (column: number) => abs(2 * column - (board.size.x - 1));
  const [first, second] = [random.pick(choices), random.pick(choices)];
  return distance(first) <= distance(second) ? first : second;
}

function winningColumns(board: Board, tag: Tag): number[] {
  return openColumns(board).filter(
    (column) => linesThrough(board, { column, row: landingRow(board, column) }, tag).length > 0,
  );
}
