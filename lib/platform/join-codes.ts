import { and, eq, exists, gt, inArray, lte, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { customAlphabet } from 'nanoid';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { joinCodes } from '@/db/schema/platform';
import type { Caller } from './api/caller';
import { limitGuesses, type RateLimit } from './api/rate-limit';
import { type Refusal, refusals } from './api/refusal';
import { explainOwnBlock, mayMeet } from './friends/blocks';
import type { RoomKind } from './game-names';
import { CODE_LENGTH } from './typed-text';

const PLAYER_LIMIT: RateLimit = { name: 'code-player', max: 10, windowSeconds: 600 };
/** Thirty pupils behind one address may each mistype three times. Right codes do not count. */
const ADDRESS_LIMIT: RateLimit = { name: 'code-address', max: 100, windowSeconds: 600 };

/** A random code, which may turn out to be taken when it is leased. */
export const drawCode: () => string = customAlphabet('0123456789', CODE_LENGTH);

/** Loses the race if the code is on loan; the caller's next attempt then draws another. */
export function leaseCode(
  game: RoomKind,
  code: string,
  targetId: string,
  expiresAt: number,
): Statement {
  return guarded(
    db()
      .insert(joinCodes)
      .values({ game, code, targetId, expiresAt })
      .onConflictDoUpdate({
        target: [joinCodes.game, joinCodes.code],
        set: { targetId, expiresAt },
        setWhere: lte(joinCodes.expiresAt, Date.now()),
      }),
  );
}

export function releaseCode(game: RoomKind, code: string, targetId: string): Statement {
  return db()
    .delete(joinCodes)
    .where(
      and(eq(joinCodes.game, game), eq(joinCodes.code, code), eq(joinCodes.targetId, targetId)),
    );
}

/** The condition that a live code leads this player to a row. None leads to a host they may not meet. */
export function isBehindCode(
  game: RoomKind,
  code: string,
  playerId: string,
  row: { readonly id: SQLWrapper; readonly hostId: SQLWrapper },
) {
  return and(isCodeOf(game, code, row.id), mayMeet(playerId, row.hostId));
}

/** The same for a room that has more members to ask about than its host. */
export function isCodeOf(game: RoomKind, code: string, id: SQLWrapper): SQL {
  return inArray(id, targetOfCode(game, code));
}

/** The condition that a live code leads to one of the rows in which `hasRoom` holds. */
export function leadsToRoom(game: RoomKind, code: SQL, id: PgColumn, hasRoom: SQL | undefined) {
  const isTarget = inArray(id, targetOfCode(game, code));
  return exists(db().select({ id }).from(id.table).where(and(isTarget, hasRoom)));
}

/** The subquery for the host of the row that a live code leads to. */
export function hostBehindCode(game: RoomKind, code: string, id: PgColumn, hostId: PgColumn) {
  return db()
    .select({ hostId })
    .from(id.table)
    .where(isCodeOf(game, code, id));
}

function targetOfCode(game: RoomKind, code: string | SQL) {
  return db()
    .select({ id: joinCodes.targetId })
    .from(joinCodes)
    .where(
      and(eq(joinCodes.game, game), eq(joinCodes.code, code), gt(joinCodes.expiresAt, Date.now())),
    );
}

/**
 * Every route that takes a code goes through here. `unknown_code` counts as a wrong guess, unless the
 * caller has blocked one of `hosts` (see `hostBehindCode`), which they are then told.
 */
export function limitCodeGuesses<T>(
  caller: Caller,
  attempt: () => Promise<T>,
  ...hosts: SQLWrapper[]
): Promise<T | Refusal> {
  return limitGuesses(
    [
      [PLAYER_LIMIT, caller.playerId],
      [ADDRESS_LIMIT, caller.request.address],
    ],
    caller.request.log,
    async () => {
      const result = await attempt();
      return hosts.length > 0 && result === refusals.unknown_code
        ? explainOwnBlock(caller.playerId, hosts, refusals.unknown_code)
        : result;
    },
    (result) => result === refusals.unknown_code,
  );
}
