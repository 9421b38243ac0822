import { and, desc, eq, like, ne, or, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { rooms } from '@/db/schema/dungeon';
import { saves } from '@/db/schema/platform';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { mayMeet } from '@/lib/platform/friends/blocks';
import { friendsOf } from '@/lib/platform/friends/friends-of';
import type { Room } from '../contract';
import { coopSaveFormat, ROOMS_LISTED } from '../coop/coop-save';

/** While a block stands between the two, the room is the host's alone. */
export function hasMember(playerId: string) {
  const isGuest = and(eq(rooms.guestId, playerId), mayMeet(playerId, rooms.hostId));
  return or(eq(rooms.hostId, playerId), isGuest);
}

/** Joins a room to its run, which is a save of its host's. */
export const isRunOfRoom = and(
  eq(saves.playerId, rooms.hostId),
  eq(saves.game, 'dungeon'),
  eq(saves.slot, sql`${coopSaveFormat('').slot} || ${rooms.id}`),
);

/** Saves are compact JSON text. A cast to `jsonb` would let a host's odd save fail the guest's list. */
export const isRunOver = sql<boolean>`exists (
  select from ${saves} where ${isRunOfRoom} and ${like(saves.data, '%"status":"lost"%')})`;

/** The caller's rooms as they see them, the last played first. */
export async function loadRooms(caller: Caller, only?: SQL): Promise<Room[]> {
  const { playerId } = caller;
  const isPartner = and(
    or(eq(players.id, rooms.hostId), eq(players.id, rooms.guestId)),
    ne(players.id, playerId),
  );
  const [rows] = await caller.read(
    db()
      .select({
        room: rooms,
        partner: { id: players.id, name: players.name },
        isWithFriend: sql<boolean>`coalesce(${players.id} in (${friendsOf(playerId)}), false)`,
        isOver: isRunOver,
      })
      .from(rooms)
      .leftJoin(players, isPartner)
      .where(and(hasMember(playerId), only))
      .orderBy(desc(rooms.playedAt))
      .limit(ROOMS_LISTED),
  );
  return rows.map(({ room, partner, isWithFriend, isOver }) => ({
    roomId: room.id,
    role: room.hostId === playerId ? 'host' : 'guest',
    partner,
    isWithFriend,
    difficulty: room.difficulty,
    pvp: room.pvp,
    depth: room.depth,
    isOver,
    code: room.codeExpiresAt > Date.now() ? room.code : null,
    playedAt: room.playedAt,
  }));
}

export async function loadRoom(caller: Caller, id: string): Promise<Room | undefined> {
  const [room] = await loadRooms(caller, eq(rooms.id, id));
  return room;
}
