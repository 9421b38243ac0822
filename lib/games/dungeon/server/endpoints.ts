import { and, eq, inArray, isNull, lte } from 'drizzle-orm';
import { db } from '@/db/client';
import { commit, guarded, type Statement } from '@/db/commit';
import { rooms } from '@/db/schema/dungeon';
import { saves } from '@/db/schema/platform';
import { implement } from '@/lib/platform/api/app';
import type { Caller } from '@/lib/platform/api/caller';
import { LOST_RACE, retryLostRaces } from '@/lib/platform/api/race';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import {
  drawCode,
  leaseCode,
  limitCodeGuesses,
  releaseCode,
  targetOfCode,
} from '@/lib/platform/join-codes';
import { publish } from '@/lib/platform/realtime/publish';
import { eventChannel } from '@/lib/platform/realtime/token';
import { emptied, isSlot } from '@/lib/platform/saves/rows';
import { DAY } from '@/lib/platform/time';
import { dungeonRoutes, type Room, roomRefusals } from '../contract';
import { coopSaveFormat } from '../coop/coop-save';
import { loadRoom, loadRooms } from './rooms';

export const dungeonEndpoints = implement(dungeonRoutes, {
  create: (caller, { body }) => retryLostRaces(() => createRoom(caller, body)),

  join: (caller, { body }) =>
    limitCodeGuesses(caller, () => retryLostRaces(() => join(caller, body.code))),

  list: async (caller) => ({ rooms: await loadRooms(caller) }),

  read: async (caller, { params }) => (await loadRoom(caller, params.id)) ?? refusals.not_found,

  async report(caller, { params, body }) {
    const room = await loadHosted(caller, params.id);
    if (room instanceof Refusal) {
      return room;
    }
    await db()
      .update(rooms)
      .set({ ...body, playedAt: Date.now() })
      .where(eq(rooms.id, params.id));
    return {};
  },

  renewCode: (caller, { params }) => retryLostRaces(() => renewCode(caller, params.id)),

  async freeSeat(caller, { params: { id } }) {
    const room = await loadHosted(caller, id);
    if (room instanceof Refusal) {
      return room;
    }
    if (room.partner) {
      await commit([
        db()
          .update(rooms)
          .set({ guestId: null, codeExpiresAt: Date.now() })
          .where(eq(rooms.id, id)),
        ...(room.code ? [releaseCode('dungeon', room.code, id)] : []),
      ]);
      await announceChange(caller, id);
    }
    return {};
  },

  async leave(caller, { params }) {
    const { playerId } = caller;
    const room = await loadRoom(caller, params.id);
    if (!room) {
      return refusals.not_found;
    }
    const isSeat = and(eq(rooms.id, params.id), eq(rooms.guestId, playerId));
    await commit(
      room.role === 'host'
        ? closing(room, playerId)
        : [db().update(rooms).set({ guestId: null }).where(isSeat)],
    );
    await announceChange(caller, params.id);
    return {};
  },
});

/** Whatever a page hears from someone other than its partner makes it read the room again. */
function announceChange(caller: Caller, id: string) {
  const notice = { name: 'RoomChanged', data: { body: {} } };
  const peers = `${eventChannel('dungeon', id)}:peers`;
  return publish(peers, crypto.randomUUID(), [notice], caller.request.log);
}

async function loadHosted(caller: Caller, id: string): Promise<Room | Refusal> {
  const room = await loadRoom(caller, id);
  return room?.role === 'guest' ? roomRefusals.not_host : (room ?? refusals.not_found);
}

async function createRoom(caller: Caller, choices: Pick<Room, 'difficulty' | 'pvp'>) {
  await caller.read();
  if (caller.earlier) {
    return dungeonRoutes.create.answer.parse(caller.earlier.result);
  }
  const [id, code, playedAt] = [crypto.randomUUID(), drawCode(), Date.now()];
  const codeExpiresAt = playedAt + DAY;
  const created = { roomId: id, code };
  const isSaved = await commit([
    db()
      .insert(rooms)
      .values({ ...choices, id, hostId: caller.playerId, code, codeExpiresAt, playedAt }),
    leaseCode('dungeon', code, id, codeExpiresAt),
    ...caller.receipt(created),
  ]);
  return isSaved ? created : LOST_RACE;
}

async function join(caller: Caller, code: string) {
  const { playerId } = caller;
  const [[room]] = await caller.read(
    db()
      .select()
      .from(rooms)
      .where(inArray(rooms.id, targetOfCode('dungeon', code))),
  );
  if (!room) {
    return refusals.unknown_code;
  }
  const joined = { roomId: room.id };
  if (caller.earlier || room.hostId === playerId || room.guestId === playerId) {
    return joined;
  }
  if (room.guestId) {
    return roomRefusals.room_full;
  }
  const seating = db()
    .update(rooms)
    .set({ guestId: playerId, playedAt: Date.now() })
    .where(and(eq(rooms.id, room.id), isNull(rooms.guestId)));
  return (await commit([guarded(seating), ...caller.receipt()])) ? joined : LOST_RACE;
}

async function renewCode(caller: Caller, id: string) {
  const room = await loadHosted(caller, id);
  if (room instanceof Refusal || room.code) {
    return room;
  }
  const [code, now] = [drawCode(), Date.now()];
  const renewal = db()
    .update(rooms)
    .set({ code, codeExpiresAt: now + DAY })
    .where(and(eq(rooms.id, id), lte(rooms.codeExpiresAt, now)));
  const isSaved = await commit([guarded(renewal), leaseCode('dungeon', code, id, now + DAY)]);
  return isSaved ? { ...room, code } : LOST_RACE;
}

function closing({ roomId, code }: Room, hostId: string): Statement[] {
  return [
    db().delete(rooms).where(eq(rooms.id, roomId)),
    db()
      .update(saves)
      .set(emptied())
      .where(isSlot(hostId, coopSaveFormat(roomId))),
    ...(code ? [releaseCode('dungeon', code, roomId)] : []),
  ];
}
