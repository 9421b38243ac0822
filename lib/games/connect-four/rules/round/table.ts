// The table of a party's round. Players are numbered by their seat in the round, from 0.
import { range, sum } from '@/lib/engine/math';

/** What a board brought one player. `absent`: lost without playing. `unfinished`: nobody's fault. */
export type Mark = 'won' | 'drawn' | 'lost' | 'absent' | 'unfinished';

export interface Encounter {
  /** The first moves first. */
  readonly seats: readonly [number, number];
  /** Null if it was forfeited without a game. */
  readonly gameId: string | null;
  /** Null while the game runs. */
  readonly marks: readonly [Mark, Mark] | null;
}

/** The games that are played at the same time. */
export interface Pairing {
  readonly encounters: readonly Encounter[];
  readonly bye: { readonly seat: number; readonly points: number } | null;
}

export interface TableRow {
  readonly seat: number;
  /** Null without a result: nothing is decided yet, or the player missed every game. */
  readonly place: number | null;
  readonly points: number;
  /** The points that were to be had. */
  readonly possible: number;
}

const POINTS: Readonly<Record<Mark, number>> = {
  won: 1,
  drawn: 0.5,
  unfinished: 0.5,
  lost: 0,
  absent: 0,
};

/** A player's encounters, from their side. */
export function historyOf(seat: number, pairings: readonly Pairing[]) {
  return pairings
    .flatMap(({ encounters }) => encounters)
    .filter(({ seats }) => seats.includes(seat))
    .map(({ seats, gameId, marks }) => {
      const side = seats[0] === seat ? 0 : 1;
      const mark = marks?.[side] ?? null;
      return {
        opponent: seats[side === 0 ? 1 : 0],
        movedFirst: side === 0,
        isPlayed: gameId !== null,
        mark,
        points: mark ? POINTS[mark] : 0,
      };
    });
}

export function byePointsOf(seat: number, pairings: readonly Pairing[]): number {
  return sum(pairings.map(({ bye }) => (bye?.seat === seat ? bye.points : 0)));
}

export function pointsOf(seat: number, pairings: readonly Pairing[]): number {
  return sum(historyOf(seat, pairings).map(({ points }) => points)) + byePointsOf(seat, pairings);
}

/** By seat. Ranked by points, fewer games, Buchholz and Sonneborn-Berger; equals share their place. */
export function tableOf(players: number, pairings: readonly Pairing[]): TableRow[] {
  const isDecided = pairings.some(({ encounters }) =>
    encounters.some(({ marks }) => marks?.includes('won') || marks?.includes('drawn')),
  );
  const rows = range(players).map((seat) => {
    const history = historyOf(seat, pairings);
    const points = pointsOf(seat, pairings);
    const met = history.map((each) => ({ ...each, strength: pointsOf(each.opponent, pairings) }));
    // A bye counts as a win against an equal, so that it costs no tie-break.
    const ofBye = byePointsOf(seat, pairings) * points;
    const buchholz = ofBye + sum(met.map(({ strength }) => strength));
    const berger = ofBye + sum(met.map((each) => each.points * each.strength));
    const hasMissedAll = history.length > 0 && history.every(({ mark }) => mark === 'absent');
    const possible = history.filter(({ mark }) => mark).length + byePointsOf(seat, pairings);
    return { seat, points, possible, buchholz, berger, isPlaced: isDecided && !hasMissedAll };
  });

  return rows.map(({ seat, points, possible, buchholz, berger, isPlaced }) => {
    const ahead = rows.filter(
      (other) =>
        other.isPlaced &&
        (other.points - points ||
          possible - other.possible ||
          other.buchholz - buchholz ||
          other.berger - berger) > 0,
    );
    return { seat, points, possible, place: isPlaced ? ahead.length + 1 : null };
  });
}
