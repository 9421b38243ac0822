// A party's round: who dives with whom, who hosts, and who is ahead.
import { range } from '@/lib/engine/math';
import { MINUTE, SECOND } from '@/lib/platform/time';
import type { Point } from '../rules/state';

export const DIVE_LENGTH = 10 * MINUTE;
/** How long each role waits for a partner who cannot play, before going on without them. */
export const PATIENCE = { host: 10 * SECOND, guest: 20 * SECOND };
/** From the fall of the last hero to the next try. */
export const RESTART_DELAY = 5 * SECOND;

/** Where a team is. */
export interface Position {
  readonly depth: number;
  readonly visitedRooms: readonly number[];
  /** Those on the floor, the host first. */
  readonly heroes: readonly Point[];
}

export interface Result {
  /** The deepest floor of any try. */
  readonly depth: number;
  /** In milliseconds after the start. 0 for the camp. */
  readonly reachedAfter: number;
}

/** What is stored of a seat whose player has shown up. A result comes only from hosting. */
export interface Diver extends Result {
  /** Counts how often the team's host has changed. */
  readonly term: number;
  readonly position?: Position;
}

export const IN_CAMP: Result = { depth: 0, reachedAfter: 0 };

/** `entrants` are in the table's order. Whoever is away is nobody's partner, and may dive alone. */
export function formTeams(entrants: readonly { seat: number; isAway: boolean }[]): number[][] {
  const present = entrants.filter(({ isAway }) => !isAway).map(({ seat }) => seat);
  const teams = range(Math.ceil(present.length / 2)).map((first) =>
    present.filter((_, index) => index === first || index === present.length - 1 - first),
  );
  return [...teams, ...entrants.filter(({ isAway }) => isAway).map(({ seat }) => [seat])];
}

export function hostIn(seats: readonly number[], term: number): number | undefined {
  return seats[term % seats.length];
}

/** As the latest host who has told any. */
export function latestPosition(
  divers: readonly (Diver | null | undefined)[],
): Position | undefined {
  const told = divers.flatMap((diver) => (diver?.position ? [diver] : []));
  return told.sort((a, b) => b.term - a.term)[0]?.position;
}

/** The better comes first. */
export function compareResults(a: Result, b: Result): number {
  return b.depth - a.depth || a.reachedAfter - b.reachedAfter;
}

export function bestOf(results: readonly (Result | null | undefined)[]): Result {
  const [best = IN_CAMP] = results.flatMap((result) => result ?? []).sort(compareResults);
  return { depth: best.depth, reachedAfter: best.reachedAfter };
}
