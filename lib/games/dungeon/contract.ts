import * as z from 'zod';
import { codeField, emptyObject, millisField } from '@/lib/platform/api/fields';
import { defineRefusals, refusals } from '@/lib/platform/api/refusal';
import type { RouteTable } from '@/lib/platform/api/route';
import { partyRefusals } from '@/lib/platform/parties/contract';
import { provedRoutes } from '@/lib/platform/runs/contract';
import { DIFFICULTY_IDS } from './content/difficulties';
import { ROOMS_LISTED } from './coop/coop-save';
import type { Position } from './coop/dive';
import de from './messages/de.json';
import en from './messages/en.json';

export const roomRefusals = defineRefusals(
  { room_full: 409, not_host: 403 },
  { de: de.roomRefusals, en: en.roomRefusals },
);

const difficulty = z.enum(DIFFICULTY_IDS);
const depth = z.int32().min(0).describe('The floor; 0 is the camp');

const roomSchema = z
  .object({
    roomId: z.uuid(),
    role: z.enum(['host', 'guest']).describe("The caller's"),
    partner: z.object({ id: z.uuid(), name: z.string() }).nullable(),
    isWithFriend: z.boolean().describe('The partner is a friend of the caller'),
    difficulty,
    pvp: z.boolean(),
    depth,
    isOver: z.boolean().describe('Both have fallen, and the host has not started the next run'),
    code: z.string().nullable().describe('Null once it has expired'),
    playedAt: millisField,
  })
  .meta({ id: 'DungeonRoom' });

export type Room = z.infer<typeof roomSchema>;

/** What two pages need in order to play together. */
export type Pairing = Pick<Room, 'roomId' | 'role' | 'partner' | 'isWithFriend'>;

const diveSchema = roomSchema
  .pick({ role: true, partner: true, isWithFriend: true, difficulty: true })
  .extend({
    roomId: z.uuid().describe("Names the team's channel, and is no co-op room"),
    seed: z.int(),
    depth: depth.describe('The floor that the team last reported; 0 is the camp'),
    endsAt: millisField,
  })
  .meta({ id: 'DungeonDive' });

export type Dive = z.infer<typeof diveSchema>;

/** What watchers see of a team. */
export interface DiveBoard extends Pick<Dive, 'seed' | 'difficulty'> {
  readonly position: Position | null;
}

const coordinate = z.number().min(0).max(1000).describe('In tiles');
const position = z.object({
  depth: depth.max(99),
  visitedRooms: z.array(z.int().min(0).max(99)).max(100).default([]),
  heroes: z
    .array(z.object({ x: coordinate, y: coordinate }))
    .max(2)
    .default([]),
});

const params = z.object({ id: z.uuid() });
const codeLimit = { name: 'dungeon-code', max: 100, windowSeconds: 600 };
const codeRefusals = [
  refusals.invalid_code,
  refusals.unknown_code,
  refusals.blocked_by_you,
  refusals.too_many_guesses,
  roomRefusals.room_full,
];

export const dungeonRoutes = {
  create: {
    method: 'post',
    path: '/api/dungeon/rooms',
    summary: 'Open a co-op room',
    description: "The caller's browser will run it. The code lasts a day.",
    body: z.object({ difficulty, pvp: z.boolean() }),
    answer: z.object({ roomId: z.uuid(), code: z.string().describe('Six digits') }),
    rateLimit: codeLimit,
    refusals: [refusals.storage_full],
  },
  invitation: {
    method: 'get',
    path: '/api/dungeon/invitations/{code}',
    summary: 'See whose room is behind a code, without joining',
    params: z.object({ code: codeField }),
    answer: roomSchema.pick({ difficulty: true, pvp: true, depth: true }).extend({
      hostName: z.string(),
      roomId: z.uuid().nullable().describe('Set if the caller is a member already'),
    }),
    refusals: codeRefusals,
  },
  join: {
    method: 'post',
    path: '/api/dungeon/join',
    summary: "Take a room's second seat, also in the middle of a run",
    description: 'A member may join again. Membership outlasts the code.',
    body: z.object({ code: codeField }),
    answer: z.object({ roomId: z.uuid() }),
    refusals: codeRefusals,
  },
  list: {
    method: 'get',
    path: '/api/dungeon/rooms',
    summary: 'List your co-op runs that can be continued',
    description: `The ${ROOMS_LISTED} most recently played, the latest first.`,
    answer: z.object({ rooms: z.array(roomSchema) }),
  },
  read: {
    method: 'get',
    path: '/api/dungeon/rooms/{id}',
    summary: 'Read a room that you are a member of',
    params,
    answer: roomSchema,
  },
  report: {
    method: 'put',
    path: '/api/dungeon/rooms/{id}',
    summary: "As the host, note the run's floor and PvP for the list of rooms",
    params,
    body: z.object({ depth, pvp: z.boolean() }),
    answer: emptyObject,
    refusals: [roomRefusals.not_host],
  },
  renewCode: {
    method: 'post',
    path: '/api/dungeon/rooms/{id}/code',
    summary: 'As the host, get a new code if the old one has expired',
    params,
    body: emptyObject,
    answer: roomSchema,
    refusals: [roomRefusals.not_host],
    rateLimit: codeLimit,
  },
  freeSeat: {
    method: 'delete',
    path: '/api/dungeon/rooms/{id}/guest',
    summary: "As the host, free the guest's seat",
    description: 'The code expires with it, so that the old invitation no longer works.',
    params,
    answer: emptyObject,
    refusals: [roomRefusals.not_host],
  },
  leave: {
    method: 'delete',
    path: '/api/dungeon/rooms/{id}',
    summary: 'Leave a room for good',
    description: 'A guest frees the seat. The host closes the room, which deletes its run.',
    params,
    answer: emptyObject,
  },
  readDive: {
    method: 'get',
    path: '/api/dungeon/dives/{id}',
    summary: "Read your team and dungeon in a party's round",
    params,
    answer: diveSchema,
  },
  reportDive: {
    method: 'put',
    path: '/api/dungeon/dives/{id}',
    summary: 'Show up for the round, and as the host tell where your team is',
    description: "A guest's position is ignored. A new depth is timed by the server's clock.",
    params,
    body: z.object({ position: position.optional() }),
    answer: diveSchema,
    refusals: [partyRefusals.no_round],
  },
  hostDive: {
    method: 'post',
    path: '/api/dungeon/dives/{id}/host',
    summary: "Become your team's host, in place of a partner who does not play",
    params,
    body: emptyObject,
    answer: diveSchema,
    refusals: [partyRefusals.no_round],
  },
} as const satisfies RouteTable;

export const allDungeonRoutes = { ...dungeonRoutes, ...provedRoutes('dungeon') };
