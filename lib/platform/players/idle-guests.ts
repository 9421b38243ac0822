import { and, asc, eq, gt, inArray, isNull, lte, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { commit } from '@/db/commit';
import { storageUse } from '@/db/schema/platform';
import { players, sessions } from '@/db/schema/players';
import type { GameData } from '../game-data';
import { waiveQuota } from '../quota';
import { EMPTY_GUEST_LIFETIME, MEGABYTE, SESSION_LIFETIME } from '../retention';
import { eraseFromRecords } from './erase';
import { VISIT_PRECISION } from './visits';

// Moves wait for the embedded database, so each query and each batch is small.
const PLAYERS_PER_LOOK = 200;
const GUESTS_PER_BATCH = 25;
/** A guest who has more is removed alone. */
const BYTES_PER_BATCH = 2 * MEGABYTE;

const FIRST_ID = '00000000-0000-0000-0000-000000000000';
const LAST_ID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

interface Guest {
  readonly id: string;
  readonly bytes: number | null;
}

/** Removes the guests who cannot come back, and idle ones with nothing to lose. Gives their number. */
export async function removeIdleGuests(games: readonly GameData[], hasTime: () => boolean) {
  const isRemovable = await describeRemovable(Date.now());
  let removed = 0;
  for await (const found of findGuests(isRemovable, hasTime)) {
    for (const ids of inBatches(found)) {
      removed += hasTime() && (await remove(ids, isRemovable, games)) ? ids.length : 0;
    }
  }
  return removed;
}

/** A condition on a row of `players`. */
async function describeRemovable(now: number): Promise<SQL> {
  const ago = (millis: number) => new Date(now - millis).toISOString();
  const live = sql`select from ${sessions} where player_id = players.id and expires_at > ${ago(0)}`;
  // Expired sessions get deleted, and then the guest's age is all that is known. The offset keeps
  // the planner from reading all sessions into a hash.
  const hasExpired = sql`players.created_at < ${ago(SESSION_LIFETIME)} and not exists (${live} offset 0)`;
  const isIdle = sql`players.created_at < ${ago(EMPTY_GUEST_LIFETIME)}
    and not exists (${live} and updated_at > ${ago(EMPTY_GUEST_LIFETIME + VISIT_PRECISION)} offset 0)`;
  return sql`(${isNull(players.username)}
    and ((${hasExpired}) or (${isIdle} and not exists (${await selectOwnedRows()}))))`;
}

/** Any row that names the player. The foreign keys tell where, so no new table can be left out. */
async function selectOwnedRows(): Promise<SQL> {
  const { rows } = await db().execute<{ query: string }>(sql`
    select format('select from %s where %I = players.id', conrelid::regclass, attname) as query
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where confrelid = 'players'::regclass
      and conrelid not in ('sessions'::regclass, 'storage_use'::regclass)`);
  return sql.raw(rows.map(({ query }) => query).join(' union all '));
}

/** Goes once round all players from a random one, so that a run without time leaves out others each day. */
async function* findGuests(isRemovable: SQL, hasTime: () => boolean) {
  const start: string = crypto.randomUUID();
  for (const [from, to] of [
    [start, LAST_ID],
    [FIRST_ID, start],
  ] as const) {
    let after: string | undefined = from;
    while (after && hasTime()) {
      const page: (Guest & { isRemovable: boolean })[] = await db()
        .select({
          id: players.id,
          bytes: storageUse.bytes,
          isRemovable: sql<boolean>`${isRemovable}`,
        })
        .from(players)
        .leftJoin(storageUse, eq(storageUse.playerId, players.id))
        .where(and(gt(players.id, after), lte(players.id, to)))
        .orderBy(asc(players.id))
        .limit(PLAYERS_PER_LOOK);
      yield page.filter((player) => player.isRemovable);
      after = page[PLAYERS_PER_LOOK - 1]?.id;
    }
  }
}

function* inBatches(guests: readonly Guest[]) {
  let ids: string[] = [];
  let total = 0;
  for (const { id, bytes } of guests) {
    total += bytes ?? 0;
    if (ids.length === GUESTS_PER_BATCH || (ids.length > 0 && total > BYTES_PER_BATCH)) {
      yield ids;
      [ids, total] = [[], bytes ?? 0];
    }
    ids.push(id);
  }
  if (ids.length > 0) {
    yield ids;
  }
}

/** False, with nobody removed, if one of them has just come back. The rest can wait a day. */
async function remove(ids: readonly string[], isRemovable: SQL, games: readonly GameData[]) {
  const isListed = inArray(players.id, ids);
  const bequests = await Promise.all(games.map((game) => game.keepShared?.(ids) ?? []));
  const stillRemovable = db().$count(players, and(isListed, isRemovable));
  return commit([
    // A visit writes to the session, and a new row locks its player. Either is seen, or comes too late.
    db().select({ id: players.id }).from(players).where(isListed).for('update'),
    db()
      .select({ id: sessions.id })
      .from(sessions)
      .where(inArray(sessions.playerId, ids))
      .for('update'),
    db().execute(sql`select require_change((${stillRemovable} = ${ids.length})::int)`),
    waiveQuota(),
    ...bequests.flat(),
    ...eraseFromRecords(ids),
    db().delete(players).where(isListed),
  ]);
}
