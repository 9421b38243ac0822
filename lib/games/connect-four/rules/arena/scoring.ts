import { round, sum } from '@/lib/engine/math';
import { otherTag, type Tag } from '../board';
import { UNTIMED_PLIES } from '../clocks';
import type { Match } from '../match';
import { MIN_DRAW_DISCS } from '../rated';

/** A win, a loss, a full board, a draw by agreement, and one that was agreed too early. */
type Mark = 'W' | 'L' | 'F' | 'A' | 'E';

export interface Tally {
  /** One mark for each game with a result, oldest first. */
  readonly sheet: string;
  /** Over those games: the opponent's rating, plus or minus `PERFORMANCE_STEP` for a win or loss. */
  readonly performanceSum: number;
}

const STREAK = 'WW';
const PERFORMANCE_STEP = 500;
const UNKNOWN_RATING = 1500;

export const PODIUM_PLACES = 3;

export function isOnStreak(sheet: string): boolean {
  return sheet.endsWith(STREAK);
}

/** The points of each game. */
export function scoresOf(sheet: string): number[] {
  return [...sheet].map((mark, index) => {
    const followsDraw = /[FAE]/.test(sheet[index - 1] ?? '');
    const drawPoints = Number(mark === 'F' || (mark === 'A' && !followsDraw));
    const isDoubled = index >= STREAK.length && sheet.startsWith(STREAK, index - STREAK.length);
    return (mark === 'W' ? 2 : drawPoints) * (isDoubled ? 2 : 1);
  });
}

export function performanceOf({ sheet, performanceSum }: Tally): number | null {
  return sheet ? round(performanceSum / sheet.length) : null;
}

/** Adds a finished game. One without a result leaves no mark. */
export function withResult({ sheet, performanceSum }: Tally, match: Match, tag: Tag): Tally {
  const mark = markOf(match, tag);
  if (!mark) {
    return { sheet, performanceSum };
  }
  const opponent = match.ratings?.[otherTag(tag)].rating ?? UNKNOWN_RATING;
  const step = PERFORMANCE_STEP * (Number(mark === 'W') - Number(mark === 'L'));
  return { sheet: sheet + mark, performanceSum: performanceSum + opponent + step };
}

function markOf({ ending, board }: Match, tag: Tag): Mark | undefined {
  if (ending?.winner) {
    return ending.winner === tag ? 'W' : 'L';
  }
  if (ending?.method !== 'Draw') {
    return undefined;
  }
  if (board.moves.length === board.size.x * board.size.y) {
    return 'F';
  }
  return board.moves.length < MIN_DRAW_DISCS ? 'E' : 'A';
}

/** Whether this player lost by never dropping a disc or by going away, and so should get no more games. */
export function isNoShow({ ending, board }: Match, tag: Tag): boolean {
  const neverMoved = ending?.method === 'Timeout' && board.moves.length < UNTIMED_PLIES;
  return ending?.winner === otherTag(tag) && (neverMoved || ending.method === 'PlayerDisconnected');
}

interface Rankable extends Tally {
  readonly playerId: string;
  readonly joinedAt: number;
}

/** The best first: by points, then by performance, then by who joined first. */
export function rank<Entry extends Rankable>(entries: readonly Entry[]) {
  return entries
    .map((entry) => ({ ...entry, points: sum(scoresOf(entry.sheet)) }))
    .sort(
      (a, b) =>
        b.points - a.points ||
        (performanceOf(b) ?? 0) - (performanceOf(a) ?? 0) ||
        a.joinedAt - b.joinedAt ||
        (a.playerId < b.playerId ? -1 : 1),
    );
}
