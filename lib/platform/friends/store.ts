import { and, desc, eq, gt, ne, notLike, or, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { invitations, stances } from '@/db/schema/friends';
import { formerGuests, players } from '@/db/schema/players';
import type { Caller } from '../api/caller';
import type { RoomHooks } from '../game-hooks';
import { INVITATION_LIFETIME } from '../retention';
import { type Contact, type Contacts, MAX_CONTACTS } from './contract';
import { friendsOf } from './friends-of';

type Stance = (typeof stances.$inferSelect)['stance'];

const person = {
  id: players.id,
  name: players.name,
  isGuest: sql<boolean>`${players.username} is null`,
};
const answer = alias(stances, 'answer');
const isAnswer = and(eq(answer.fromId, stances.toId), eq(answer.toId, stances.fromId));

export function selectPerson(condition: SQL | undefined) {
  return db().select(person).from(players).where(condition);
}

/** A guest's friend link goes on working after they have signed in to an account. */
export function hasId(id: string): SQL {
  return sql`${players.id} = coalesce((select player_id from ${formerGuests} where id = ${id}), ${id}::uuid)`;
}

export function isPair(table: typeof stances | typeof invitations, fromId: string, toId: string) {
  return and(eq(table.fromId, fromId), eq(table.toId, toId));
}

export async function readContacts(caller: Caller, games: readonly RoomHooks[]): Promise<Contacts> {
  const { playerId } = caller;
  // A request to someone who blocks the sender looks like any other that waits.
  const status = sql<Contact['status']>`case
    when ${stances.stance} = 'blocks' then 'blocked'
    when ${answer.stance} = 'likes' then 'friend' else 'outgoing' end`;

  const [own, incoming, invited] = await caller.read(
    db()
      .select({ ...person, status })
      .from(stances)
      .innerJoin(players, eq(players.id, stances.toId))
      .leftJoin(answer, isAnswer)
      .where(eq(stances.fromId, playerId))
      .orderBy(players.name),
    db()
      .select({ ...person, status: sql<'incoming'>`'incoming'` })
      .from(stances)
      .innerJoin(players, eq(players.id, stances.fromId))
      .leftJoin(answer, isAnswer)
      .where(
        and(eq(stances.toId, playerId), eq(stances.stance, 'likes'), sql`${answer.stance} is null`),
      )
      .orderBy(desc(stances.createdAt))
      .limit(MAX_CONTACTS),
    db()
      .select({ from: person, path: invitations.path, createdAt: invitations.createdAt })
      .from(invitations)
      .innerJoin(players, eq(players.id, invitations.fromId))
      .where(
        and(
          eq(invitations.toId, playerId),
          gt(invitations.createdAt, Date.now() - INVITATION_LIFETIME),
          sql`${invitations.fromId} in (${friendsOf(playerId)})`,
          ...games.map(({ invites }) => invites && canBeFollowed(invites)),
        ),
      )
      .orderBy(desc(invitations.createdAt)),
  );
  return { contacts: [...incoming, ...own], invitations: invited };
}

function canBeFollowed({ prefix, isOpen }: NonNullable<RoomHooks['invites']>) {
  const { path } = invitations;
  return or(notLike(path, `${prefix}%`), isOpen(sql`substr(${path}, ${prefix.length + 1})`));
}

/** Whose lists show the player as a friend or a request. */
export function selectAcquaintances(playerId: string) {
  const { fromId, toId, stance } = stances;
  return db()
    .selectDistinct({
      id: sql<string>`case when ${fromId} = ${playerId} then ${toId} else ${fromId} end`,
    })
    .from(stances)
    .where(and(or(eq(fromId, playerId), eq(toId, playerId)), eq(stance, 'likes')))
    .limit(MAX_CONTACTS);
}

export function takeStance(fromId: string, toId: string, stance: Stance): Statement {
  return db()
    .insert(stances)
    .values({ fromId, toId, stance, createdAt: Date.now() })
    .onConflictDoUpdate({
      target: [stances.fromId, stances.toId],
      set: { stance, createdAt: Date.now() },
      setWhere: ne(stances.stance, stance),
    });
}

/** Drops the player's stance, and the other's unless that is a block. */
export function partWays(playerId: string, otherId: string) {
  return db()
    .delete(stances)
    .where(
      or(
        isPair(stances, playerId, otherId),
        and(isPair(stances, otherId, playerId), eq(stances.stance, 'likes')),
      ),
    );
}
