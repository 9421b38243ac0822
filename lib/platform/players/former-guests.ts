import { and, eq, gt } from 'drizzle-orm';
import { db } from '@/db/client';
import { formerGuests } from '@/db/schema/players';
import { idField } from '../api/fields';
import { MINUTE } from '../time';
import type { Session } from './session';

/** Long enough for any request under way. A guest's cookie must not become a key to the account. */
const GUEST_COOKIE_GRACE = 15 * MINUTE;

/** The account's session, for a request that names a guest who was merged into that account. */
export async function speakForGuest(session: Session, id: string): Promise<Session | undefined> {
  const formerId = idField.safeParse(id).data;
  const isHeir =
    formerId &&
    (await db().$count(
      formerGuests,
      and(eq(formerGuests.id, formerId), eq(formerGuests.playerId, session.playerId)),
    ));
  return isHeir ? { ...session, formerId } : undefined;
}

/** The session that has just taken the place of a guest's. */
export async function successorOf(guest: Session): Promise<Session | undefined> {
  const { id, playerId, guestToken, accountToken, mergedAt } = formerGuests;
  const [successor] = await db()
    .select({ playerId, token: accountToken, formerId: id })
    .from(formerGuests)
    .where(
      and(
        eq(id, guest.playerId),
        eq(guestToken, guest.token),
        gt(mergedAt, Date.now() - GUEST_COOKIE_GRACE),
      ),
    );
  return successor;
}
