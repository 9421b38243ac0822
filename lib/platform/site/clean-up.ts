import { lt, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { errorCounts } from '@/db/schema/admin';
import { invitations } from '@/db/schema/friends';
import {
  activeDays,
  joinCodes,
  playEvents,
  rateCounters,
  receipts,
  saveChanges,
} from '@/db/schema/platform';
import { heldNames, sessions } from '@/db/schema/players';
import type { GameData } from '../game-data';
import { cleanUpParties } from '../parties/data';
import { removeIdleGuests } from '../players/idle-guests';
import {
  EVENT_LIFETIME,
  INVITATION_LIFETIME,
  RECEIPT_LIFETIME,
  SAVE_CHANGE_LIFETIME,
} from '../retention';
import { cleanUpRuns } from '../runs/data';
import { dayOf, SECOND } from '../time';

/** Moves wait for each piece in the embedded database. */
const EVENTS_AT_ONCE = 5000;
/** With one more query, this fits the 25 s in which an edge route must answer. */
const TIME_LIMIT = 15 * SECOND;

/** Deletes what has expired. Events and guests that there is no time for are left for the next day. */
export async function cleanUp(games: readonly GameData[]) {
  const now = Date.now();
  const oldest = now - EVENT_LIFETIME;
  await db().batch([
    db().delete(joinCodes).where(lt(joinCodes.expiresAt, now)),
    db()
      .delete(sessions)
      .where(lt(sessions.expiresAt, new Date(now))),
    db().delete(heldNames).where(lt(heldNames.until, now)),
    db().delete(rateCounters).where(lt(rateCounters.resetsAt, now)),
    db()
      .delete(receipts)
      .where(lt(receipts.createdAt, now - RECEIPT_LIFETIME)),
    db()
      .delete(saveChanges)
      .where(lt(saveChanges.updatedAt, now - SAVE_CHANGE_LIFETIME)),
    db()
      .delete(invitations)
      .where(lt(invitations.createdAt, now - INVITATION_LIFETIME)),
    ...[activeDays, errorCounts].map((table) =>
      db()
        .delete(table)
        .where(lt(table.day, dayOf(oldest))),
    ),
    ...cleanUpParties(now),
    cleanUpRuns(now),
    ...games.flatMap((game) => game.cleanUp?.(now) ?? []),
  ]);

  const hasTime = (share: number) => Date.now() < now + share * TIME_LIMIT;
  let deletedEvents = 0;
  for (let deleted = EVENTS_AT_ONCE; deleted === EVENTS_AT_ONCE && hasTime(1 / 2); ) {
    const piece = sql`select ctid from ${playEvents} where ${lt(playEvents.createdAt, oldest)} limit ${EVENTS_AT_ONCE}`;
    deleted = (await db().delete(playEvents).where(sql`ctid = any(array(${piece}))`)).rowCount;
    deletedEvents += deleted;
  }
  return { deletedEvents, deletedGuests: await removeIdleGuests(games, () => hasTime(1)) };
}
