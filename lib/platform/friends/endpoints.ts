import { and, eq, ne, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { invitations, stances } from '@/db/schema/friends';
import { players } from '@/db/schema/players';
import { type Endpoint, implement } from '../api/app';
import type { Caller } from '../api/caller';
import { Refusal, refusals } from '../api/refusal';
import { writeOnce } from '../api/write-once';
import { setMute } from '../chat/store';
import type { RoomHooks } from '../game-hooks';
import { fileReport } from '../reports/file';
import { foldName } from '../typed-text';
import { friendRoutes, MAX_CONTACTS, type Person } from './contract';
import { friendsOf } from './friends-of';
import { nudge } from './news';
import { listOnlineFriends } from './online';
import { hasId, isPair, partWays, readContacts, selectPerson, takeStance } from './store';

export function friendEndpoints(games: readonly RoomHooks[]): Endpoint[] {
  return implement(friendRoutes, {
    list: (caller) => readContacts(caller, games),

    online: listOnlineFriends,

    async person(caller, { params }) {
      const [[person]] = await caller.read(selectPerson(hasId(params.id)));
      return person ?? refusals.unknown_player;
    },

    add(caller, { body }) {
      const isMeant = 'id' in body ? hasId(body.id) : eq(players.username, foldName(body.name));
      return addContact(caller, games, isMeant, ({ id }) => [
        takeStance(caller.playerId, id, 'likes'),
      ]);
    },

    async block(caller, { params }) {
      const contacts = await addContact(caller, games, hasId(params.id), ({ id }) => [
        partWays(caller.playerId, id),
        takeStance(caller.playerId, id, 'blocks'),
      ]);
      if (!(contacts instanceof Refusal)) {
        await Promise.all(games.map((game) => game.announceBlock?.(caller, params.id)));
      }
      return contacts;
    },

    async remove(caller, { params }) {
      await caller.identify();
      const parted = await partWays(caller.playerId, params.id).returning();
      if (parted.length > 0) {
        await nudge(caller, params.id);
      }
      return readContacts(caller, games);
    },

    mute: (caller, { params, body: { muted } }) =>
      writeOnce(caller, async () => {
        const other = await findOther(caller, hasId(params.id));
        return other instanceof Refusal ? other : [setMute(caller.playerId, other.id, muted)];
      }),

    async invite(caller, { params: { id: toId }, body: { path } }) {
      const fromId = caller.playerId;
      const result = await writeOnce(caller, async () => {
        const [friend] = await selectPerson(
          and(eq(players.id, toId), sql`${players.id} in (${friendsOf(fromId)})`),
        );
        const invitation = { path, createdAt: Date.now() };
        const send = db()
          .insert(invitations)
          .values({ fromId, toId, ...invitation })
          .onConflictDoUpdate({ target: [invitations.toId, invitations.fromId], set: invitation });
        return friend ? [send] : refusals.not_friends;
      });
      if (!(result instanceof Refusal)) {
        await nudge(caller, toId);
      }
      return result;
    },

    async dismiss(caller, { params }) {
      await caller.identify();
      await db()
        .delete(invitations)
        .where(isPair(invitations, params.id, caller.playerId));
      return readContacts(caller, games);
    },

    report: (caller, { params, body: { note } }) =>
      writeOnce(caller, async () => {
        const other = await findOther(caller, hasId(params.id));
        if (other instanceof Refusal) {
          return other;
        }
        const { id: playerId, name } = other;
        return [
          fileReport({
            reporterId: caller.playerId,
            playerId,
            subject: `name:${name}`,
            quote: name,
            note,
          }),
        ];
      }),
  });
}

async function findOther(caller: Caller, isMeant: SQL): Promise<Person | Refusal> {
  const [[other]] = await caller.read(selectPerson(isMeant));
  if (other?.id === caller.playerId) {
    return refusals.not_yourself;
  }
  return other ?? refusals.unknown_player;
}

async function addContact(
  caller: Caller,
  games: readonly RoomHooks[],
  isMeant: SQL,
  plan: (other: Person) => Statement[],
) {
  const other = await findOther(caller, isMeant);
  if (other instanceof Refusal) {
    return other;
  }
  const result = await writeOnce(caller, async () => {
    const count = await db().$count(
      stances,
      and(eq(stances.fromId, caller.playerId), ne(stances.toId, other.id)),
    );
    return count < MAX_CONTACTS
      ? plan(other)
      : refusals.too_many_friends.with({ max: MAX_CONTACTS });
  });
  if (result instanceof Refusal) {
    return result;
  }
  await nudge(caller, other.id);
  return readContacts(caller, games);
}
