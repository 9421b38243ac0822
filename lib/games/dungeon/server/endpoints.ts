import { and, eq, getTableColumns, lte } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { rooms } from '@/db/schema/dungeon';
import { saves } from '@/db/schema/platform';
import { players } from '@/db/schema/players';
import { implement } from '@/lib/platform/api/app';
import type { Caller } from '@/lib/platform/api/caller';
import { type Refusal, refusals } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { withdrawInvitations } from '@/lib/platform/friends/news';
import {
  drawCode,
  hostBehindCode,
  isBehindCode,
  leaseCode,
  limitCodeGuesses,
  releaseCode,
} from '@/lib/platform/join-codes';
import { emptied, isSlot } from '@/lib/platform/saves/rows';
import { DAY } from '@/lib/platform/time';
import { addresses } from '../addresses';
import { dungeonRoutes, type Room, roomRefusals } from '../contract';
import { coopSaveFormat } from '../coop/coop-save';
import { dailyEndpoints } from './daily';
import { readDive, reportDive } from './dives';
import { announceChange, hasFreeSeat, loadRoom, loadRooms } from './rooms';

const coopEndpoints = implement(dungeonRoutes, {
  create: (caller, { body }) => createRoom(caller, body),

  invitation: (caller, { params }) => byCode(caller, params.code, describeInvitation),

  join: (caller, { body }) => byCode(caller, body.code, join),

  list: async (caller) => ({ rooms: await loadRooms(caller) }),

  read: async (caller, { params }) => (await loadRoom(caller, params.id)) ?? refusals.not_found,

  report: (caller, { params: { id }, body }) =>
    transact({
      read: () => loadHosted(caller, id),
      decide: (_room, playedAt) => ({
        answer: {},
        writes: [
          db()
            .update(rooms)
            .set({ ...body, playedAt })
            .where(eq(rooms.id, id)),
        ],
      }),
    }),

  renewCode: (caller, { params }) => renewCode(caller, params.id),
  freeSeat: (caller, { params }) => freeSeat(caller, params.id),
  leave: (caller, { params }) => leave(caller, params.id),

  readDive: (caller, { params }) => readDive(caller, params.id),
  reportDive: (caller, { params, body }) => reportDive(caller, params.id, body),
  hostDive: (caller, { params }) => reportDive(caller, params.id, { takesOver: true }),
});

export const dungeonEndpoints = [...coopEndpoints, ...dailyEndpoints];

async function loadHosted(caller: Caller, id: string): Promise<Room | Refusal> {
  const room = await loadRoom(caller, id);
  return room?.role === 'guest' ? roomRefusals.not_host : (room ?? refusals.not_found);
}

function createRoom(caller: Caller, choices: Pick<Room, 'difficulty' | 'pvp'>) {
  return transact({
    read: () => caller.read(),
    decide(_, playedAt) {
      if (caller.earlier) {
        return { answer: dungeonRoutes.create.answer.parse(caller.earlier.result) };
      }
      const [id, code, codeExpiresAt] = [crypto.randomUUID(), drawCode(), playedAt + DAY];
      const answer = { roomId: id, code };
      const writes = [
        db()
          .insert(rooms)
          .values({ ...choices, id, hostId: caller.playerId, code, codeExpiresAt, playedAt }),
        leaseCode('dungeon', code, id, codeExpiresAt),
        ...caller.receipt(answer),
      ];
      return { answer, writes };
    },
  });
}

function byCode<T>(
  caller: Caller,
  code: string,
  use: (caller: Caller, code: string) => Promise<T>,
) {
  const host = hostBehindCode('dungeon', code, rooms.id, rooms.hostId);
  return limitCodeGuesses(caller, () => use(caller, code), host);
}

function readByCode(caller: Caller, code: string) {
  return caller.read(
    db()
      .select({ ...getTableColumns(rooms), hasFreeSeat, hostName: players.name })
      .from(rooms)
      .innerJoin(players, eq(players.id, rooms.hostId))
      .where(isBehindCode('dungeon', code, caller.playerId, rooms)),
  );
}

async function describeInvitation(caller: Caller, code: string) {
  const [[room]] = await readByCode(caller, code);
  if (!room) {
    return refusals.unknown_code;
  }
  const { id, hostId, guestId, hostName, difficulty, pvp, depth } = room;
  const isMember = [hostId, guestId].includes(caller.playerId);
  return isMember || room.hasFreeSeat
    ? { hostName, difficulty, pvp, depth, roomId: isMember ? id : null }
    : roomRefusals.room_full;
}

function join(caller: Caller, code: string) {
  const { playerId } = caller;
  return transact({
    read: () => readByCode(caller, code),
    decide([[room]], playedAt) {
      if (!room) {
        return refusals.unknown_code;
      }
      const answer = { roomId: room.id };
      if (caller.earlier || room.hostId === playerId || room.guestId === playerId) {
        return { answer };
      }
      if (!room.hasFreeSeat) {
        return roomRefusals.room_full;
      }
      const seating = db()
        .update(rooms)
        .set({ guestId: playerId, playedAt })
        .where(and(eq(rooms.id, room.id), hasFreeSeat));
      const publish = () => withdrawInvitations(caller, addresses.invite(code));
      return { answer, writes: [guarded(seating), ...caller.receipt()], publish };
    },
  });
}

function renewCode(caller: Caller, id: string) {
  return transact({
    read: () => loadHosted(caller, id),
    decide(room, now) {
      if (room.code) {
        return { answer: room };
      }
      const code = drawCode();
      const renewal = db()
        .update(rooms)
        .set({ code, codeExpiresAt: now + DAY })
        .where(and(eq(rooms.id, id), lte(rooms.codeExpiresAt, now)));
      return {
        answer: { ...room, code },
        writes: [guarded(renewal), leaseCode('dungeon', code, id, now + DAY)],
      };
    },
  });
}

function freeSeat(caller: Caller, id: string) {
  return transact({
    read: () => loadHosted(caller, id),
    decide({ partner, code }, now) {
      if (!partner) {
        return { answer: {} };
      }
      const writes = [
        db().update(rooms).set({ guestId: null, codeExpiresAt: now }).where(eq(rooms.id, id)),
        ...(code ? [releaseCode('dungeon', code, id)] : []),
      ];
      return { answer: {}, writes, publish: () => announceChange(caller, id) };
    },
  });
}

function leave(caller: Caller, id: string) {
  const { playerId } = caller;
  const isSeat = and(eq(rooms.id, id), eq(rooms.guestId, playerId));
  return transact({
    read: async () => (await loadRoom(caller, id)) ?? refusals.not_found,
    decide: (room) => ({
      answer: {},
      writes:
        room.role === 'host'
          ? closing(room, playerId)
          : [db().update(rooms).set({ guestId: null }).where(isSeat)],
      async publish() {
        await announceChange(caller, id);
        if (room.role === 'host' && room.code) {
          await withdrawInvitations(caller, addresses.invite(room.code));
        }
      },
    }),
  });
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
