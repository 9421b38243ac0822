// Connect Four in a party. The plan holds the pairings and their results; the games are ordinary rows.
import type { Caller } from '@/lib/platform/api/caller';
import type {
  Entrant,
  NewEntrant,
  RoundHooks,
  RoundState,
  RunningRound,
} from '@/lib/platform/parties/round-hooks';
import { MAX_MEMBERS } from '@/lib/platform/parties/terms';
import type { RoundBoardData } from '../round-board';
import { flagTime } from '../rules/clocks';
import type { Match } from '../rules/match';
import {
  closeIfDue,
  marksOf,
  openRoundGame,
  PAIRING_PAUSE,
  type RoundTerms,
} from '../rules/round/games';
import { countPairings, nextPairing } from '../rules/round/schedule';
import { type Encounter, type Pairing, tableOf } from '../rules/round/table';
import { applyDeadlines } from './actions';
import { loadMatches } from './load';
import { roundOptions, roundSummary, scoreText, termsFrom } from './round-texts';
import { type Change, changeTo, effectsOf } from './store';

interface Plan extends RoundTerms {
  /** Those made so far. Only the last can have running games. */
  readonly pairings: readonly Pairing[];
}

/** A plan with the games of its last pairing, and what has to be stored of them. */
interface Stage {
  readonly plan: Plan;
  readonly matches: readonly Match[];
  readonly changes: readonly Change[];
}

export const connectFourRounds: RoundHooks<Plan> = {
  capacity: { min: 2, max: MAX_MEMBERS },
  summary: roundSummary,
  options: async (caller) => roundOptions(caller.request.language),

  async start({ id, startsAt, entrants, options }, caller) {
    const blank = { ...termsFrom(options), pairings: [] };
    const { plan, changes } = pairOn(blank, { id, entrants, now: Date.now() }, startsAt);
    return { plan, writes: effectsOf(caller, changes, []).writes };
  },

  async follow(round, caller) {
    let stage = await settleGames(round, caller);
    if (!round.isEnding && round.now >= (nextPairingAt(stage, round) ?? Infinity)) {
      const next = pairOn(stage.plan, round, Math.max(round.now, round.startsAt));
      stage = { ...next, changes: [...stage.changes, ...next.changes] };
    }
    return {
      ...describe(stage, round),
      plan: stage.plan === round.plan ? undefined : stage.plan,
      ...effectsOf(caller, stage.changes, []),
    };
  },
};

/** Applies clocks and forfeits to the running games, and enters the results in the plan. */
async function settleGames(round: RunningRound<Plan>, caller: Caller): Promise<Stage> {
  const { plan, entrants, now, isEnding } = round;
  const current = plan.pairings.at(-1) ?? { encounters: [], bye: null };
  const rows = await loadMatches(
    caller,
    current.encounters.flatMap(({ gameId }) => gameId ?? []),
  );
  const matches: Match[] = [];
  const changes: Change[] = [];

  const encounters = current.encounters.map((encounter): Encounter => {
    const stored = rows.find(({ match }) => match.id === encounter.gameId);
    if (!stored) {
      return encounter;
    }
    const away = ([1, 2] as const).filter(
      (tag) => entrants[encounter.seats[tag === 1 ? 0 : 1]]?.isAway,
    );
    const match = closeIfDue(applyDeadlines(stored, now), away, isEnding, now);
    matches.push(match);
    // Only an ending is stored. During an outage, every read would move the clocks again.
    if (match.ending && !stored.match.ending) {
      changes.push(changeTo(match, stored));
    }
    return match.ending && !encounter.marks
      ? { ...encounter, marks: marksOf(match, away) }
      : encounter;
  });

  const hasNews = encounters.some((each, index) => each !== current.encounters[index]);
  const pairings = [...plan.pairings.slice(0, -1), { ...current, encounters }];
  return { plan: hasNews ? { ...plan, pairings } : plan, matches, changes };
}

/** Undefined while a game runs, and after the last pairing. */
function nextPairingAt({ plan, matches }: Stage, { entrants }: RunningRound<Plan>) {
  const isLast = plan.pairings.length >= countPairings(entrants.length);
  return isLast || matches.some(({ ending }) => !ending)
    ? undefined
    : Math.max(0, ...matches.map(({ endedAt }) => (endedAt ?? 0) + PAIRING_PAUSE));
}

interface Field {
  readonly id: string;
  readonly entrants: readonly (Entrant | NewEntrant)[];
  readonly now: number;
}

/** Makes the next pairing, and further ones for as long as forfeits leave no game to play. */
function pairOn(before: Plan, field: Field, startsAt: number): Stage {
  const { id: roundId, entrants, now } = field;
  const present = entrants.map(({ playerId, name, isAway }) =>
    playerId && !isAway ? { playerId, name } : undefined,
  );
  const isAway = present.map((player) => !player);
  const pairing = nextPairing(isAway, before.pairings, () => crypto.randomUUID());
  const plan = { ...before, pairings: [...before.pairings, pairing] };

  const matches = pairing.encounters.flatMap(({ gameId: id, seats }) => {
    const [first, second] = seats.map((seat) => present[seat]);
    return id && first && second
      ? [openRoundGame({ id, roundId }, plan, [first, second], now, startsAt)]
      : [];
  });
  return matches.length === 0 && plan.pairings.length < countPairings(entrants.length)
    ? pairOn(plan, field, startsAt)
    : { plan, matches, changes: matches.map((match) => changeTo(match, undefined)) };
}

function describe(stage: Stage, round: RunningRound<Plan>): RoundState<Plan> {
  const { pairings } = stage.plan;
  const total = countPairings(round.entrants.length);
  const encounters = pairings.at(-1)?.encounters ?? [];

  const standings = tableOf(round.entrants.length, pairings).map((row) => {
    const { seat, place, points, possible } = row;
    const running = encounters.find(({ seats, marks }) => !marks && seats.includes(seat));
    const completed = pairings.length - Number(running !== undefined);
    return {
      seat,
      place,
      text: scoreText(points, possible),
      share: completed / total,
      isDone: completed === total,
      matchId: running?.gameId ?? null,
    };
  });
  const boards = encounters.flatMap(({ seats, gameId, marks }) => {
    const board = stage.matches.find(({ id }) => id === gameId)?.board;
    const data =
      board && ({ size: board.size, moves: board.moves, marks } satisfies RoundBoardData);
    return data ? [{ seats, data }] : [];
  });
  const deadlines = [nextPairingAt(stage, round), ...stage.matches.map(flagTime)].flatMap(
    (time) => time ?? [],
  );
  return { standings, boards, wakeAt: deadlines.length > 0 ? Math.min(...deadlines) : undefined };
}
