import { boardOf, isOver, otherTag, tagAtPly, winnerOf } from '../rules/board';
import { winningColumns } from '../rules/bots';
import { type Series, seriesBoard, sideOf } from '../rules/series';

export type Mood = 'calm' | 'glad' | 'startled' | 'sad';

export const MOODS = {
  greeting: 'glad',
  musing: 'calm',
  late: 'calm',
  blocks: 'glad',
  foiled: 'startled',
  trapped: 'startled',
  takeback: 'calm',
  won: 'glad',
  lost: 'sad',
  drawn: 'calm',
} as const satisfies Record<string, Mood>;

export type Reaction = keyof typeof MOODS;

/** A remark stays for this many discs, so that it can be read. */
const REMEMBERED_PLIES = 3;

/** What the bot says. It speaks of what has happened, and never warns of its own threat. */
export function reactionTo(series: Series): Reaction {
  const board = seriesBoard(series);
  const winner = winnerOf(board);
  if (isOver(board)) {
    return winner ? (['lost', 'won'] as const)[sideOf(series, winner)] : 'drawn';
  }
  const { moves, size } = series;
  const own = sideOf(series, 1) === 0 ? 1 : 2;
  if (winningColumns(board, own).length > 1) {
    return 'trapped';
  }
  for (let ply = moves.length - 1; ply >= Math.max(0, moves.length - REMEMBERED_PLIES); ply--) {
    const tag = tagAtPly(ply);
    const threats = winningColumns(boardOf(size, moves.slice(0, ply)), otherTag(tag));
    if (threats.includes(moves[ply] ?? -1)) {
      return tag === own ? 'foiled' : 'blocks';
    }
  }
  if (moves.length < 2 * REMEMBERED_PLIES - 1) {
    return 'greeting';
  }
  return moves.length < (size.x * size.y) / 2 ? 'musing' : 'late';
}
