// Who plays whom in a party's round: a round robin, or the Swiss system for a larger party.
import { abs, min, range, sum } from '@/lib/engine/math';
import { byePointsOf, historyOf, type Pairing, pointsOf } from './table';

export const MAX_ROUND_ROBIN = 6;

/** As many as six players have. From seven on, that many can always be made without a repeat. */
export const SWISS_PAIRINGS = 5;

/** The first moves first. */
type Pair = readonly [number, number];

export function countPairings(players: number): number {
  return players > MAX_ROUND_ROBIN ? SWISS_PAIRINGS : evened(players) - 1;
}

/** Encounters with an absent player are decided at once. `newId` names each game to be played. */
export function nextPairing(
  isAway: readonly boolean[],
  earlier: readonly Pairing[],
  newId: () => string,
): Pairing {
  const players = isAway.length;
  const isSwiss = players > MAX_ROUND_ROBIN;
  const pairs = isSwiss ? pairSwiss(isAway, earlier) : pairInCircle(players, earlier.length);
  const free = pairs.find((pair) => pair.includes(players))?.find((seat) => seat !== players);
  const markOf = (seat: number) => (isAway[seat] ? 'absent' : 'won');

  return {
    encounters: pairs
      .filter((pair) => !pair.includes(players))
      .map((seats) =>
        seats.some((seat) => isAway[seat])
          ? { seats, gameId: null, marks: [markOf(seats[0]), markOf(seats[1])] }
          : { seats, gameId: newId(), marks: null },
      ),
    // In a round robin everybody sits out once, so nothing needs making up for.
    bye: free === undefined ? null : { seat: free, points: Number(isSwiss && !isAway[free]) },
  };
}

/** An odd number gets a dummy in the last seat, and whoever meets it has the bye. */
function evened(players: number): number {
  return players + (players % 2);
}

/** The circle method: the last seat stays, and the others turn around it. */
function pairInCircle(players: number, turn: number): Pair[] {
  const last = evened(players) - 1;
  return range((last + 1) / 2).map((step): Pair => {
    if (step === 0) {
      return turn % 2 === 0 ? [last, turn] : [turn, last];
    }
    const [ahead, behind] = [(turn + step) % last, (turn - step + last) % last];
    return step % 2 === 0 ? [ahead, behind] : [behind, ahead];
  });
}

/** What a pair costs. Each of the first three outweighs all that follow it, on all boards together. */
const COSTS = {
  repeat: 1e10,
  /** One of the two would have had a colour three times more often than the other colour. */
  lopsidedColours: 1e8,
  /** Somebody who is there gets no game. */
  idle: 1e6,
  earlierFreePoint: 1e3,
  /** So that a bye goes to the bottom of the table. */
  pointOfIdle: 20,
  sameColourDue: 6,
  squaredPointsApart: 4,
};

function pairSwiss(isAway: readonly boolean[], earlier: readonly Pairing[]): Pair[] {
  const seats = range(evened(isAway.length));
  const profiles = seats.map((seat) => profileOf(seat, isAway, earlier));
  const costs = profiles.map((one) => profiles.map((other) => costOf(one, other)));

  return cheapestMatching(seats, (one, other) => costs[one]?.[other] ?? 0).map(([one, other]) =>
    (profiles[one]?.claimToBegin ?? 0) > (profiles[other]?.claimToBegin ?? 0)
      ? [one, other]
      : [other, one],
  );
}

type Profile = ReturnType<typeof profileOf>;

function profileOf(seat: number, isAway: readonly boolean[], earlier: readonly Pairing[]) {
  const history = historyOf(seat, earlier);
  const colours = history.filter((each) => each.isPlayed).map((each) => (each.movedFirst ? 1 : -1));
  const hasHadBye = earlier.some(({ bye }) => bye?.seat === seat);
  const forfeitsWon = history.filter(({ isPlayed, mark }) => !isPlayed && mark === 'won');
  return {
    seat,
    isAway: isAway[seat] ?? true,
    points: pointsOf(seat, earlier),
    freePoints: byePointsOf(seat, earlier) + forfeitsWon.length,
    met: [...history.map(({ opponent }) => opponent), ...(hasHadBye ? [isAway.length] : [])],
    /** Games begun, less games not begun. */
    balance: sum(colours),
    claimToBegin: -sum(colours) - (colours.at(-1) ?? 0) / 4,
  };
}

function costOf(one: Profile, other: Profile): number {
  if (one.met.includes(other.seat) || other.met.includes(one.seat)) {
    return COSTS.repeat;
  }
  if (one.isAway || other.isAway) {
    const idle = [one, other].find(({ isAway }) => !isAway);
    return idle
      ? COSTS.idle + COSTS.earlierFreePoint * idle.freePoints + COSTS.pointOfIdle * idle.points
      : 0;
  }
  const clash = one.balance * other.balance > 0 ? min(abs(one.balance), abs(other.balance)) : 0;
  const apart = one.points - other.points;
  return (
    (clash > 1 ? COSTS.lopsidedColours : clash * COSTS.sameColourDue) +
    COSTS.squaredPointsApart * apart * apart
  );
}

/** Exact. Pairing the lowest free seat first leaves only 1,597 sets to look at for 16 players. */
function cheapestMatching(
  seats: readonly number[],
  costOfPair: (one: number, other: number) => number,
): Pair[] {
  const known = new Map<number, { cost: number; pairs: Pair[] }>();

  function solve([one, ...rest]: readonly number[]): { cost: number; pairs: Pair[] } {
    if (one === undefined) {
      return { cost: 0, pairs: [] };
    }
    const key = rest.reduce((bits, seat) => bits | (1 << seat), 1 << one);
    const best =
      known.get(key) ??
      rest
        .map((other) => {
          const { cost, pairs } = solve(rest.filter((seat) => seat !== other));
          return { cost: cost + costOfPair(one, other), pairs: [[one, other] as const, ...pairs] };
        })
        .reduce((cheapest, each) => (each.cost < cheapest.cost ? each : cheapest));
    known.set(key, best);
    return best;
  }

  return solve(seats).pairs;
}
