import { abs, max, min } from '@/lib/engine/math';
import { PRESENCE } from './timing';

/** Games in a row in which a player moves first, or second. */
const LONGEST_RUN = 3;

/** Times are milliseconds since 1970. */
export interface Contender {
  readonly playerId: string;
  readonly isPaused: boolean;
  /** In a game, of this tournament or any other. */
  readonly isPlaying: boolean;
  readonly seenAt: number | null;
  readonly idleSince: number;
  readonly lastOpponentId: string | null;
  /** The latest games in a row with one colour: positive for moving first. */
  readonly colourRun: number;
  /** Those with a block between them and this player. */
  readonly avoids: readonly string[];
}

/**
 * Pairs those who are waiting, the first mover first. Whoever has waited longest gets the nearest in
 * rank. Two who should not meet do so only if neither has anybody else to wait for.
 */
export function pairWaiting<Player extends Contender>(
  ranked: readonly Player[],
  now: number,
  most: number,
): [Player, Player][] {
  const isRecent = (time: number | null) => time !== null && now - time < PRESENCE;
  const active = ranked.filter(
    (each) =>
      !each.isPaused && (each.isPlaying || isRecent(each.seenAt) || isRecent(each.idleSince)),
  );
  const waiting = new Set(active.filter((each) => !each.isPlaying && isRecent(each.seenAt)));
  const ranks = new Map(ranked.map((each, index) => [each, index]));
  const hasChoice = (player: Player) =>
    active.some((other) => mayMeet(player, other) && (other.isPlaying || isFresh(player, other)));

  const pairs: [Player, Player][] = [];
  for (const player of [...waiting].sort((a, b) => a.idleSince - b.idleSince)) {
    if (!waiting.has(player) || pairs.length === most) {
      continue;
    }
    const gapTo = (other: Player) => abs((ranks.get(other) ?? 0) - (ranks.get(player) ?? 0));
    const free = [...waiting].filter((other) => mayMeet(player, other));
    free.sort((a, b) => gapTo(a) - gapTo(b));
    const opponent =
      free.find((other) => isFresh(player, other)) ??
      free.find((other) => !hasChoice(player) && !hasChoice(other));
    if (opponent) {
      waiting.delete(player);
      waiting.delete(opponent);
      pairs.push(player.colourRun <= opponent.colourRun ? [player, opponent] : [opponent, player]);
    }
  }
  return pairs;
}

function mayMeet(one: Contender, other: Contender): boolean {
  return one !== other && !one.avoids.includes(other.playerId);
}

function isFresh(one: Contender, other: Contender): boolean {
  const haveJustMet =
    one.lastOpponentId === other.playerId || other.lastOpponentId === one.playerId;
  const needSameColour = abs(one.colourRun + other.colourRun) >= 2 * LONGEST_RUN;
  return !haveJustMet && !needSameColour;
}

export function nextColourRun(run: number, movesFirst: boolean): number {
  return movesFirst ? max(run, 0) + 1 : min(run, 0) - 1;
}
