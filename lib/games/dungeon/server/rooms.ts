import { and, desc, eq, inArray, isNull, like, ne, not, or, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { rooms } from '@/db/schema/dungeon';
import { saves } from '@/db/schema/platform';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { mayMeet } from '@/lib/platform/friends/blocks';
import { friendsOf } from '@/lib/platform/friends/friends-of';
import { publish } from '@/lib/platform/realtime/publish';
import { eventChannel } from '@/lib/platform/realtime/token';
import type { Room } from '../contract';
import { coopSaveFormat, ROOMS_LISTED } from '../coop/coop-save';

/** While a block stands between the two, the room is the host's alone. */
export function hasMember(playerId: string) {
  const isGuest = and(eq(rooms.guestId, playerId), mayMeet(playerId, rooms.hostId));
  return or(eq(rooms.hostId, playerId), isGuest);
}

/** A guest whom a block keeps out holds the seat only until another takes it. */
export const hasFreeSeat = sql<boolean>`(${isNull(rooms.guestId)} or ${not(mayMeet(rooms.hostId, rooms.guestId))})`;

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
    mayMeet(playerId, players.id),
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

/** Whatever a page hears from someone other than its partner makes it read the room again. */
export function announceChange(caller: Caller, id: string) {
  const notice = { name: 'RoomChanged', data: { body: {} } };
  const peers = `${eventChannel('dungeon', id)}:peers`;
  return publish(peers, crypto.randomUUID(), [notice], caller.request.log);
}

export async function announceBlock(caller: Caller, blockedId: string): Promise<void> {
  const pair = [caller.playerId, blockedId];
  const shared = await db()
    .select({ id: rooms.id })
    .from(rooms)
    .where(and(inArray(rooms.hostId, pair), inArray(rooms.guestId, pair)))
    .orderBy(desc(rooms.playedAt))
    .limit(ROOMS_LISTED);
  await Promise.all(shared.map(({ id }) => announceChange(caller, id)));
}
