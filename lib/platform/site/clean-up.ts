import { lt, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { errorCounts } from '@/db/schema/admin';
import { invitations } from '@/db/schema/friends';
import { activeDays, joinCodes, playEvents, rateCounters, receipts } from '@/db/schema/platform';
import { sessions } from '@/db/schema/players';
import { INVITATION_LIFETIME } from '../friends/store';
import type { GameData } from '../game-data';
import { DAY, dayOf, SECOND } from '../time';

/** A little more than the dashboard's longest period. */
const EVENT_LIFETIME = 400 * DAY;
const RECEIPT_LIFETIME = 7 * DAY;
/** Each piece stays well inside a query's time limit. */
const EVENTS_AT_ONCE = 50_000;
/** With one more query, this fits the 25 s in which an edge route must answer. */
const TIME_LIMIT = 15 * SECOND;

/** Deletes what has expired. Events that there is no time for are left for the next day. */
export async function cleanUp(games: readonly GameData[]) {
  const now = Date.now();
  const oldest = now - EVENT_LIFETIME;
  await db().batch([
    db().delete(joinCodes).where(lt(joinCodes.expiresAt, now)),
    db()
      .delete(sessions)
      .where(lt(sessions.expiresAt, new Date(now))),
    db().delete(rateCounters).where(lt(rateCounters.resetsAt, now)),
    db()
      .delete(receipts)
      .where(lt(receipts.createdAt, now - RECEIPT_LIFETIME)),
    db()
      .delete(invitations)
      .where(lt(invitations.createdAt, now - INVITATION_LIFETIME)),
    ...[activeDays, errorCounts].map((table) =>
      db()
        .delete(table)
        .where(lt(table.day, dayOf(oldest))),
    ),
    ...games.flatMap((game) => game.cleanUp?.(now) ?? []),
  ]);

  let deletedEvents = 0;
  for (
    let deleted = EVENTS_AT_ONCE;
    deleted === EVENTS_AT_ONCE && Date.now() < now + TIME_LIMIT;
  ) {
    const piece = sql`select ctid from ${playEvents} where ${lt(playEvents.createdAt, oldest)} limit ${EVENTS_AT_ONCE}`;
    deleted = (await db().delete(playEvents).where(sql`ctid = any(array(${piece}))`)).rowCount;
    deletedEvents += deleted;
  }
  return { deletedEvents };
}
