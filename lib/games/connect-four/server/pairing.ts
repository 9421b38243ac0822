// A seeker first enters the queue and only then looks into it. Of two who arrive together, at
// least one therefore sees the other, and the guards on their two rows let only one make a game.

import { and, asc, eq, gt, isNull, ne } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { games, ratings, seeks } from '@/db/schema/connect-four';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal } from '@/lib/platform/api/refusal';
import { type Decision, transact } from '@/lib/platform/api/transact';
import { writeOnce } from '@/lib/platform/api/write-once';
import { mayMeet } from '@/lib/platform/friends/blocks';
import { planYieldingName } from '@/lib/platform/players/names';
import { publish } from '@/lib/platform/realtime/publish';
import { eventChannel } from '@/lib/platform/realtime/token';
import type { Seek } from '../contract';
import { CLASSIC_SIZE } from '../rules/board';
import { startPaired } from '../rules/match';
import { chooseOpponent, SEEK_LIFETIME } from '../rules/pairing';
import { type Pool, pairedTerms } from '../rules/terms';
import { visitMatch } from './actions';
import { readRatedToday } from './daily-limit';
import { describeRating, selectRating } from './ratings';
import { changeTo, effectsOf } from './store';

/** Of those who have waited longest, this many are considered. */
const MAX_CANDIDATES = 200;

type SeekRow = typeof seeks.$inferSelect;
type Waiting = Awaited<ReturnType<typeof selectSeekers>>[number];

export async function seek(caller: Caller, pool: Pool): Promise<Seek | Refusal> {
  const entered = await enterQueue(caller, pool);
  if (entered !== 'entered') {
    return entered;
  }
  const result = await pairFromQueue(caller, pool);
  // In a crowd, others may take every opponent that this request tries. The search still stands.
  return result instanceof Refusal ? describeSeek(await readSeek(caller)) : result;
}

export async function cancelSeek(caller: Caller): Promise<Seek | Refusal> {
  const cancelled = await writeOnce(caller, async () => [
    db()
      .delete(seeks)
      .where(and(eq(seeks.playerId, caller.playerId), isNull(seeks.gameId))),
  ]);
  if (cancelled instanceof Refusal) {
    return cancelled;
  }
  const [[running]] = await caller.read(selectRunningPairing(caller.playerId));
  return { gameId: running?.id ?? null, seek: null };
}

export async function isOwnSeek(caller: Caller, id: string): Promise<boolean> {
  return (await readSeek(caller))?.id === id;
}

function enterQueue(caller: Caller, pool: Pool) {
  const { playerId } = caller;
  return transact({
    read: () =>
      caller.read(selectSeek(playerId), selectRating(playerId), selectRunningPairing(playerId)),
    async decide([[old], [rating], [running]], now): Promise<Decision<Seek | 'entered'>> {
      // Visiting also settles a game that the player walked away from, and so has it rated.
      const game = running && (await visitMatch(caller, running.id));
      if (game && !(game instanceof Refusal) && game.state === 'Running') {
        return { answer: { gameId: game.id, seek: null } };
      }
      if (caller.earlier) {
        return { answer: 'entered' };
      }

      const goesOn = old && !old.gameId && old.pool === pool && old.expiresAt > now;
      const row = {
        id: old && !old.gameId ? old.id : crypto.randomUUID(),
        pool,
        rating: describeRating(rating, now).rating,
        since: goesOn ? old.since : now,
        expiresAt: now + SEEK_LIFETIME,
        gameId: null,
      };
      const write = old
        ? changeSeek(old, row)
        : db()
            .insert(seeks)
            .values({ playerId, ...row });
      const renaming = goesOn ? [] : await planYieldingName(await caller.identify());
      return { answer: 'entered', writes: [write, ...renaming, ...caller.receipt()] };
    },
  });
}

function pairFromQueue(caller: Caller, pool: Pool) {
  return transact({
    read: () => readQueue(caller, pool),
    decide([[me], others], now) {
      const isStillWaiting =
        me && !me.seek.gameId && me.seek.pool === pool && me.seek.expiresAt > now;
      const candidates = others.map((other) => ({ ...other.seek, other }));
      const opponent = isStillWaiting && chooseOpponent(me.seek, candidates, now)?.other;
      return opponent ? startGame(caller, me, opponent, now) : { answer: describeSeek(me?.seek) };
    },
  });
}

function readQueue(caller: Caller, pool: Pool) {
  const { playerId } = caller;
  const isWaiting = and(
    eq(seeks.pool, pool),
    isNull(seeks.gameId),
    gt(seeks.expiresAt, Date.now()),
    ne(seeks.playerId, playerId),
    mayMeet(playerId, seeks.playerId),
  );
  return caller.read(
    selectSeekers().where(eq(seeks.playerId, playerId)),
    selectSeekers().where(isWaiting).orderBy(asc(seeks.since)).limit(MAX_CANDIDATES),
  );
}

async function startGame(
  caller: Caller,
  me: Waiting,
  opponent: Waiting,
  now: number,
): Promise<Decision<Seek>> {
  const gameId = crypto.randomUUID();
  const [first, second] = Math.random() < 0.5 ? [me, opponent] : [opponent, me];
  const entrant = ({ seek, name }: Waiting) => ({ playerId: seek.playerId, name });
  const terms = pairedTerms(me.seek.pool, true);
  const match = startPaired(gameId, CLASSIC_SIZE, [entrant(first), entrant(second)], terms, now);

  const [ratedToday = 0] = await readRatedToday([[me.seek.playerId, opponent.seek.playerId]], now);
  const stakes = { ratings: [me, opponent].flatMap(({ rating }) => rating ?? []), ratedToday };
  // In the order of the ids, so that two who choose each other cannot deadlock.
  const taken = [me.seek, opponent.seek]
    .sort((a, b) => (a.playerId < b.playerId ? -1 : 1))
    .map((seek) => changeSeek(seek, { gameId }));
  const { writes } = effectsOf(caller, [changeTo(match, undefined, stakes)], taken);
  const events = [{ name: 'Paired', data: { gameId } }];
  const channel = eventChannel('connect-four', opponent.seek.id);
  return {
    answer: { gameId, seek: null },
    writes,
    publish: () => publish(channel, `${gameId}.paired`, events, caller.request.log),
  };
}

/** Loses the race if the search has been paired, cancelled or moved since it was read. */
function changeSeek(read: SeekRow, change: Partial<SeekRow>): Statement {
  const isUnchanged = and(
    eq(seeks.id, read.id),
    eq(seeks.pool, read.pool),
    read.gameId ? eq(seeks.gameId, read.gameId) : isNull(seeks.gameId),
  );
  return guarded(db().update(seeks).set(change).where(isUnchanged));
}

function describeSeek(row: SeekRow | undefined): Seek {
  if (!row || row.gameId) {
    return { gameId: row?.gameId ?? null, seek: null };
  }
  return { gameId: null, seek: { id: row.id, rating: row.rating, expiresAt: row.expiresAt } };
}

async function readSeek(caller: Caller): Promise<SeekRow | undefined> {
  const [[row]] = await caller.read(selectSeek(caller.playerId));
  return row;
}

function selectSeek(playerId: string) {
  return db().select().from(seeks).where(eq(seeks.playerId, playerId));
}

function selectRunningPairing(playerId: string) {
  return db()
    .select({ id: games.id })
    .from(seeks)
    .innerJoin(games, eq(games.id, seeks.gameId))
    .where(and(eq(seeks.playerId, playerId), eq(games.state, 'Running')));
}

function selectSeekers() {
  return db()
    .select({ seek: seeks, name: players.name, rating: ratings })
    .from(seeks)
    .innerJoin(players, eq(players.id, seeks.playerId))
    .leftJoin(ratings, eq(ratings.playerId, seeks.playerId));
}
