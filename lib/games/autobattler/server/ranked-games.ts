// Starting ranked games: alone, or from quick pairing's queue. A player is in one at a time.
import { and, asc, desc, eq, getTableColumns, gt, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { autobattlerRatings as ratings } from '@/db/schema/autobattler';
import { range, sum } from '@/lib/engine/math';
import type { Caller } from '@/lib/platform/api/caller';
import { transact } from '@/lib/platform/api/transact';
import { mayMeet } from '@/lib/platform/friends/blocks';
import { SECOND } from '@/lib/platform/time';
import { SEATS } from '../content/figures';
import { PAIRING_MS } from '../content/ladder';
import type { Pairing } from '../ladder-contract';
import { createGame } from '../rules/game';
import { settleRanked } from './ladder';
import { botRating, botsFor, FIRST_RATING, pointsOf } from './ratings';
import { drawIds, drawKey, occupantAt } from './saved';
import { insertSoloGame, soloGame } from './solo-store';
import { insertTable, newTable } from './table-store';

/** A page asks every 2 s. Whoever has stopped asking has gone. */
const SEEK_LIFETIME = 7 * SECOND;
/** For every page to hear of its table. */
const LEAD_IN = 4 * SECOND;
const QUEUE_READ = 40;

type Entrant = typeof ratings.$inferSelect;

function enrol(playerId: string) {
  return db()
    .insert(ratings)
    .values({ playerId, ...FIRST_RATING, points: pointsOf(FIRST_RATING), games: 0 })
    .onConflictDoNothing();
}

async function readEntrant(caller: Caller): Promise<Entrant> {
  const select = () => db().select().from(ratings).where(eq(ratings.playerId, caller.playerId));
  let [[own]] = await caller.read(select());
  if (!own) {
    [, [own]] = await db().batch([enrol(caller.playerId), select()]);
  }
  if (!own) {
    throw new Error('The rating has gone as it was made.');
  }
  return own;
}

/** Gives the running ranked game, if there is one. */
export async function startRanked(caller: Caller) {
  await settleRanked(caller);
  return transact({
    read: () => readEntrant(caller),
    decide(own, now) {
      const known = caller.earlier ? String(caller.earlier.result) : own.gameId;
      if (known) {
        return { answer: { game_id: known } };
      }
      const { id, writes } = openGame([own], now);
      return { answer: { game_id: id }, writes: [...writes, ...caller.receipt(id)] };
    },
  });
}

/** Joins the queue or stays in it. Whichever request finds a table due opens it for all. */
export function seek(caller: Caller) {
  return transact({
    read: async () => [await readEntrant(caller), await selectQueue(caller.playerId)] as const,
    decide([own, queue], now): { answer: Pairing; writes?: Statement[] } {
      const paired = (game_id: string) => ({ game_id, people: 0, starts_in: 0 });
      if (own.gameId) {
        return { answer: paired(own.gameId) };
      }
      const queued = queue.find(({ playerId }) => playerId === own.playerId);
      const isWaiting = (own.seekingAt ?? 0) > now - SEEK_LIFETIME;
      const seekingSince = (isWaiting && own.seekingSince) || now;
      const company = queued ? companyFor(queued, queue) : [own];
      const since = Math.min(
        seekingSince,
        ...company.slice(1).map((each) => each.seekingSince ?? now),
      );
      const startsIn = since + PAIRING_MS - now;
      if (isWaiting && (startsIn <= 0 || company.length === SEATS)) {
        const { id, writes } = openGame(company, now, true);
        return { answer: paired(id), writes };
      }
      const stay = db().update(ratings).set({ seekingSince, seekingAt: now }).where(isFree(own));
      return {
        answer: { game_id: null, people: company.length, starts_in: Math.max(0, startsIn) },
        writes: [guarded(stay)],
      };
    },
  });
}

/** Answers with the game, if the player was paired before they could leave. */
export async function leaveQueue(caller: Caller) {
  await caller.read();
  const [own] = await db()
    .update(ratings)
    .set({ seekingSince: null, seekingAt: null })
    .where(eq(ratings.playerId, caller.playerId))
    .returning({ gameId: ratings.gameId });
  return { game_id: own?.gameId ?? null };
}

type Seeker = Awaited<ReturnType<typeof selectQueue>>[number];

/** The player, whether in it or not, and those who have waited longest. */
function selectQueue(playerId: string) {
  const isOwn = eq(ratings.playerId, playerId);
  const since = new Date(Date.now() - SEEK_LIFETIME).toISOString();
  const avoided = sql<string[]>`to_json(array(select other.player_id from ${ratings} as other
    where other.seeking_at > ${since} and not ${mayMeet(sql`ratings.player_id`, sql`other.player_id`)}))`;
  return db()
    .select({ ...getTableColumns(ratings), avoided })
    .from(ratings)
    .where(or(isOwn, gt(ratings.seekingAt, Date.now() - SEEK_LIFETIME)))
    .orderBy(desc(isOwn), asc(ratings.seekingSince))
    .limit(QUEUE_READ);
}

/** The player, and then the nearest in rating, among whom nobody has blocked another. */
function companyFor(own: Seeker, queue: readonly Seeker[]): Seeker[] {
  const distance = ({ points }: Seeker) => Math.abs(points - own.points);
  const company = [own];
  for (const seeker of queue
    .filter((each) => each !== own)
    .sort((a, b) => distance(a) - distance(b))) {
    if (
      company.length < SEATS &&
      company.every(({ avoided }) => !avoided.includes(seeker.playerId))
    ) {
      company.push(seeker);
    }
  }
  return company;
}

/** As read: in no game, and with none finished since. */
function isFree({ playerId, games }: Entrant) {
  return and(eq(ratings.playerId, playerId), isNull(ratings.gameId), eq(ratings.games, games));
}

/** The writes lose the race if an entrant has begun another game, or has left the queue. */
function openGame(entrants: readonly Entrant[], now: number, isFromQueue = false) {
  const average = sum(entrants.map(({ points }) => points)) / entrants.length;
  const bots = botsFor(average, SEATS - entrants.length);
  const difficulty = bots[0] ?? botsFor(average, 1)[0] ?? 'easy';
  const [first] = entrants;
  const soloPlayerId = entrants.length === 1 ? first?.playerId : undefined;
  const game = createGame({
    key: drawKey(),
    mode: 'quick',
    people: range(entrants.length),
    difficulty,
    skills: Object.fromEntries(bots.map((skill, index) => [entrants.length + index, skill])),
    ratings: [...entrants.map(({ mu, sigma }) => ({ mu, sigma })), ...bots.map(botRating)],
    startsAt: soloPlayerId ? undefined : now + LEAD_IN,
  });

  function insert() {
    if (soloPlayerId) {
      const saved = soloGame(
        { id: drawIds().id, playerId: soloPlayerId, version: 1, difficulty },
        game,
      );
      return { id: saved.id, rows: insertSoloGame(saved, occupantAt(saved, 0), soloPlayerId) };
    }
    const people = entrants.map(({ playerId }) => ({ playerId, name: null, seenAt: now }));
    const saved = newTable(game, difficulty, people, null);
    return { id: saved.id, rows: insertTable(saved) };
  }
  const { id, rows } = insert();

  // In one order for all requests, which rules out deadlocks between them.
  const claims = entrants
    .toSorted((a, b) => a.playerId.localeCompare(b.playerId))
    .map((entrant) =>
      guarded(
        db()
          .update(ratings)
          .set({ gameId: id, seekingSince: null, seekingAt: null })
          .where(and(isFree(entrant), isFromQueue ? isNotNull(ratings.seekingAt) : undefined)),
      ),
    );
  return { id, writes: [...claims, ...rows] };
}
