// Any read moves a tournament on. Each write is guarded by the entry that it changes, so of two reads
// that want the same booking or pairing, one loses the race and finds it done.
import { and, eq, isNull, sql } from 'drizzle-orm';
import { nanoid } from 'nanoid';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { entries, tournaments } from '@/db/schema/connect-four';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { awardAchievements } from '@/lib/platform/progress/award';
import { publish } from '@/lib/platform/realtime/publish';
import { eventChannel } from '@/lib/platform/realtime/token';
import type { TournamentEvent } from '../../contract';
import { nextColourRun, pairWaiting } from '../../rules/arena/pairing';
import { isNoShow, PODIUM_PLACES, rank, withResult } from '../../rules/arena/scoring';
import { pairsUntil } from '../../rules/arena/timing';
import { CLASSIC_SIZE } from '../../rules/board';
import { type Match, startPaired, tagOf } from '../../rules/match';
import { pairedTerms } from '../../rules/terms';
import { connectFourProgress } from '../achievements';
import { applyDeadlines } from '../actions';
import { readRatedToday } from '../daily-limit';
import { type Change, changeTo, effectsOf } from '../store';
import { type Arena, type Entry, isEntry, loadArena, type TournamentRow } from './load';

/** Bounds the work of one read. The next one goes on. */
const GAMES_STARTED = 20;

/** A tournament as it stands now, with its games that are still running. */
export interface Stage {
  readonly tournament: TournamentRow;
  readonly entries: readonly Entry[];
  readonly running: readonly Match[];
}

interface Step {
  readonly stage: Stage;
  readonly changes: readonly Change[];
  readonly writes: readonly Statement[];
}

export async function advance(caller: Caller, id: string, isPresent: boolean) {
  let latest: Stage | undefined;
  const result = await transact<Arena, Stage>({
    read: () => loadArena(caller, id, isPresent),
    async decide(arena, now) {
      const booked = book(arena, now);
      const isOver = now >= arena.tournament.endsAt;
      const next = isOver ? finish(booked.stage) : await pair(booked.stage, now);
      const games = effectsOf(caller, [...booked.changes, ...next.changes], []);
      const writes = [...(games.writes ?? []), ...booked.writes, ...next.writes];
      const paired = next.changes.flatMap(({ after: { match } }) =>
        [match.seats[1], match.seats[2]].flatMap((seat) => seat?.playerId ?? []),
      );
      latest = booked.stage;
      return {
        answer: next.stage,
        writes,
        publish: () =>
          writes.length > 0 && Promise.all([games.publish?.(), announce(caller, id, paired)]),
      };
    },
  });
  // In a crowd, other reads may come first every time. They have then done this one's work.
  return result instanceof Refusal && result === refusals.conflict ? (latest ?? result) : result;
}

export function announce(caller: Caller, id: string, paired: readonly string[] = []) {
  const events = [{ name: 'Changed', data: { paired } satisfies TournamentEvent }];
  return publish(eventChannel('connect-four', id), nanoid(), events, caller.request.log);
}

/** Ends the overdue games, and enters the results of all that have ended. */
function book({ tournament, entries: read, games }: Arena, now: number): Step {
  const settled = games.map((stored) => ({ stored, match: applyDeadlines(stored, now) }));
  const matches = new Map(settled.map(({ match }) => [match.id, match]));
  const writes: Statement[] = [];

  const booked = read.map((entry) => {
    const match = entry.gameId ? matches.get(entry.gameId) : undefined;
    if (!match?.endedAt) {
      return entry;
    }
    const tag = tagOf(match, entry.playerId);
    const counts = tag && match.endedAt <= tournament.endsAt && !tournament.isFinished;
    const change = {
      gameId: null,
      idleSince: match.endedAt,
      ...(counts && withResult(entry, match, tag)),
      ...(counts && isNoShow(match, tag) && { isPaused: true }),
    };
    const isUnbooked = and(
      isEntry(tournament.id, entry.playerId),
      eq(entries.gameId, match.id),
      counts ? isNull(entries.place) : undefined,
    );
    writes.push(guarded(db().update(entries).set(change).where(isUnbooked)));
    return { ...entry, ...change };
  });

  return {
    stage: { tournament, entries: booked, running: [...matches.values()].filter((m) => !m.ending) },
    // Only an ending is stored. During an outage, every read would move the clocks again.
    changes: settled
      .filter(({ stored, match }) => match.ending && !stored.match.ending)
      .map(({ stored, match }) => changeTo(match, stored)),
    writes,
  };
}

async function pair(stage: Stage, now: number): Promise<Step> {
  const { tournament } = stage;
  const isPairing = now >= tournament.startsAt && now < pairsUntil(tournament);
  const pairs = isPairing ? pairWaiting(contendersOf(stage.entries), now, GAMES_STARTED) : [];
  if (pairs.length === 0) {
    return { stage, changes: [], writes: [] };
  }
  const ratedToday = await readRatedToday(
    pairs.map(([first, second]) => [first.playerId, second.playerId]),
    now,
  );
  const terms = pairedTerms(tournament.pool, tournament.isPublic);
  const gameIds = new Map<string, string>();
  const writes: Statement[] = [];

  const changes = pairs.map(([first, second], index) => {
    const entrant = ({ playerId, name }: Entry) => ({ playerId, name });
    const id = crypto.randomUUID();
    const match = startPaired(id, CLASSIC_SIZE, [entrant(first), entrant(second)], terms, now);
    gameIds.set(first.playerId, id).set(second.playerId, id);
    writes.push(seat(first, second, id, true), seat(second, first, id, false));
    return changeTo({ ...match, tournamentId: tournament.id }, undefined, {
      ratings: [first, second].flatMap(({ rating }) => rating ?? []),
      ratedToday: ratedToday[index] ?? 0,
    });
  });

  const seated = stage.entries.map((entry) => {
    return { ...entry, gameId: gameIds.get(entry.playerId) ?? entry.gameId };
  });
  const running = [...stage.running, ...changes.map(({ after }) => after.match)];
  return { stage: { tournament, entries: seated, running }, changes, writes };
}

function contendersOf(all: readonly Entry[]) {
  const avoided = new Map(all.map(({ playerId, blocks }) => [playerId, [...blocks]]));
  for (const { playerId, blocks } of all) {
    for (const blockedId of blocks) {
      avoided.get(blockedId)?.push(playerId);
    }
  }
  return rank(all).map((entry) => ({
    ...entry,
    isPlaying: entry.gameId !== null || entry.playsElsewhere,
    avoids: avoided.get(entry.playerId) ?? [],
  }));
}

function seat(entry: Entry, opponent: Entry, gameId: string, movesFirst: boolean): Statement {
  const isStillFree = and(
    isEntry(entry.tournamentId, entry.playerId),
    eq(entries.pairings, entry.pairings),
    eq(entries.isPaused, false),
    isNull(entries.gameId),
  );
  const change = {
    gameId,
    seenAt: null,
    pairings: entry.pairings + 1,
    lastOpponentId: opponent.playerId,
    colourRun: nextColourRun(entry.colourRun, movesFirst),
  };
  return guarded(db().update(entries).set(change).where(isStillFree));
}

/** Stores the places, once. Games that are still running go on, and score nothing. */
function finish(stage: Stage): Step {
  const { tournament } = stage;
  if (tournament.isFinished) {
    return { stage, changes: [], writes: [] };
  }
  const placed = rank(stage.entries).map((entry, index) => ({ ...entry, place: index + 1 }));
  const table = placed.map(({ playerId, place, sheet }) => ({ player_id: playerId, place, sheet }));
  const isOpen = and(eq(tournaments.id, tournament.id), eq(tournaments.isFinished, false));
  // The sheets are written too, so that no result that is booked just now contradicts a place.
  const writePlaces = db().execute(sql`
    update ${entries} as entry set place = final.place, sheet = final.sheet, last_opponent_id = null
    from json_to_recordset(${JSON.stringify(table)}::json) as final (player_id uuid, place int, sheet text)
    where entry.tournament_id = ${tournament.id} and entry.player_id = final.player_id`);
  return {
    stage: { ...stage, tournament: { ...tournament, isFinished: true }, entries: placed },
    changes: [],
    writes: [
      guarded(db().update(tournaments).set({ isFinished: true }).where(isOpen)),
      writePlaces,
      ...placed
        .slice(0, PODIUM_PLACES)
        .map(({ playerId }) => awardAchievements(connectFourProgress, playerId)),
    ],
  };
}
