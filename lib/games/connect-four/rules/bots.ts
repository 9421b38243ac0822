import { abs } from '@/lib/engine/math';
import type { Random } from '@/lib/engine/random';
import {
  type Board,
  drop,
  isClassic,
  landingRow,
  linesThrough,
  openColumns,
  otherTag,
  type Tag,
  turnOf,
} from './board';
import { decidingPly, lookAhead, type Outlook, type Reach } from './lookahead/lookahead';
import { chooseExactly, type Knowledge } from './solver/exact-play';

/** From the weakest to the strongest. Saves and statistics hold these names. */
export const BOT_KINDS = ['random', 'watchful', 'casual', 'club', 'expert', 'master'] as const;
export type BotKind = (typeof BOT_KINDS)[number];

interface Style extends Reach {
  /** How often the bot plays as the watchful one does, without looking ahead. */
  readonly lapseChance: number;
}

/** A bot picks at random among the columns within its margin of the best, so that games vary. */
const STYLES: Readonly<Record<Exclude<BotKind, 'random' | 'watchful'>, Style>> = {
  casual: { depth: 2, nodes: 2000, margin: 10, lapseChance: 0.35 },
  club: { depth: 4, nodes: 6000, margin: 5, lapseChance: 0.15 },
  expert: { depth: 6, nodes: 20_000, margin: 2, lapseChance: 0.025 },
  master: { depth: 24, nodes: 250_000, margin: 0, lapseChance: 0 },
};

/** The bot's move in a game that is not over. The master plays 7×6 exactly if it has `knowledge`. */
export function chooseColumn(
  kind: BotKind,
  board: Board,
  random: Random,
  knowledge?: Knowledge,
): number {
  if (kind === 'random') {
    return random.pick(openColumns(board));
  }
  if (kind === 'watchful' || random.chance(STYLES[kind].lapseChance)) {
    return chooseWatchfully(board, random);
  }
  const rank = () => rankColumns(board, STYLES[kind], random);
  return kind === 'master' && knowledge && isClassic(board.size)
    ? chooseExactly(board.moves, knowledge, rank)
    : (rank()[0] as number);
}

/** The open columns, the bot's choice first. */
function rankColumns(board: Board, style: Style, random: Random): number[] {
  const outlooks = lookAhead(board, style);
  const best = outlooks[0] as Outlook;
  // Where the game is decided, only the quickest win or the longest defence will do.
  const margin = decidingPly(best) === undefined ? style.margin : 0;
  const choice = random.pick(outlooks.filter(({ worth }) => worth >= best.worth - margin));
  return [choice, ...outlooks.filter((other) => other !== choice)].map(({ column }) => column);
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

export function winningColumns(board: Board, tag: Tag): number[] {
  return openColumns(board).filter(
    (column) => linesThrough(board, { column, row: landingRow(board, column) }, tag).length > 0,
  );
}
