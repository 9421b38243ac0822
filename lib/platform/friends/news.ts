import { eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { invitations } from '@/db/schema/friends';
import type { Caller } from '../api/caller';
import { publish } from '../realtime/publish';
import { eventChannel } from '../realtime/token';

/** Tells these players' open pages to read their contacts again. */
export async function nudge({ request }: Caller, ...playerIds: string[]): Promise<void> {
  const event = { name: 'ContactsChanged', data: {} };
  await Promise.all(
    playerIds.map((id) =>
      publish(eventChannel('player', id), request.requestId, [event], request.log),
    ),
  );
}

/** Takes the invitations to a game that has filled or closed off the friends' screens. */
export async function withdrawInvitations(caller: Caller, path: string): Promise<void> {
  const withdrawn = await db()
    .delete(invitations)
    .where(eq(invitations.path, path))
    .returning({ toId: invitations.toId });
  await nudge(caller, ...new Set(withdrawn.map(({ toId }) => toId)));
}
