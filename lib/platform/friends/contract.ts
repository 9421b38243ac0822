import * as z from 'zod';
import { emptyObject, idField, millisField, nameField, noteField } from '../api/fields';
import { REPORT_LIMIT } from '../api/rate-limit';
import { refusals } from '../api/refusal';
import type { RouteTable } from '../api/route';
import { ROOM_KINDS } from '../game-names';

/** Friends, requests sent and blocks together. */
export const MAX_CONTACTS = 200;

const GAME_PAGE = new RegExp(`^/(${ROOM_KINDS.join('|')})(/[\\w-]{1,40}){1,4}$`);

const personSchema = z.object({ id: z.uuid(), name: z.string(), isGuest: z.boolean() });

const contactSchema = personSchema
  .extend({ status: z.enum(['friend', 'incoming', 'outgoing', 'blocked']) })
  .meta({ id: 'Contact' });

const invitationSchema = z.object({ from: personSchema, path: z.string(), createdAt: millisField });

const contactsSchema = z.object({
  contacts: z.array(contactSchema),
  invitations: z
    .array(invitationSchema)
    .describe('Those of the last hour whose game still has room'),
});

export type Person = z.infer<typeof personSchema>;
export type Contact = z.infer<typeof contactSchema>;
export type Invitation = z.infer<typeof invitationSchema>;
export type Contacts = z.infer<typeof contactsSchema>;

const params = z.object({ id: idField.describe("The other player's id") });
/** Each of these shows up on someone else's screen. */
const rateLimit = { name: 'friends', max: 40, windowSeconds: 600 };

export const friendRoutes = {
  list: {
    method: 'get',
    path: '/api/friends',
    summary: 'List your friends, requests, blocks and invitations',
    description: 'The channel of `game=player` and your own id tells when to read this again.',
    answer: contactsSchema,
  },
  add: {
    method: 'post',
    path: '/api/friends',
    summary: 'Ask someone to be your friend, or accept their request',
    description: 'Only accounts are found by name. This also lifts your block on them.',
    body: z.union([z.object({ id: idField }), z.object({ name: nameField })]),
    answer: contactsSchema,
    refusals: [refusals.unknown_player, refusals.not_yourself, refusals.too_many_friends],
    rateLimit,
  },
  online: {
    method: 'get',
    path: '/api/friends/online',
    summary: 'List the ids of your friends who have the site open',
    answer: z.array(z.uuid()),
    rateLimit: { name: 'online', max: 30, windowSeconds: 60 },
  },
  person: {
    method: 'get',
    path: '/api/friends/{id}',
    summary: 'See whose friend link this is',
    params,
    answer: personSchema,
    refusals: [refusals.unknown_player],
  },
  remove: {
    method: 'delete',
    path: '/api/friends/{id}',
    summary: 'End a friendship, withdraw or decline a request, or lift a block',
    params,
    answer: contactsSchema,
  },
  block: {
    method: 'post',
    path: '/api/friends/{id}/block',
    summary: 'Block a player',
    description:
      'Their requests and invitations no longer reach you, and neither can join the other’s games. They are not told.',
    params,
    body: emptyObject,
    answer: contactsSchema,
    refusals: [refusals.unknown_player, refusals.not_yourself, refusals.too_many_friends],
  },
  mute: {
    method: 'post',
    path: '/api/friends/{id}/mute',
    summary: "Hide or show again a player's messages and emotes, everywhere",
    params,
    body: z.object({ muted: z.boolean() }),
    answer: emptyObject,
    refusals: [refusals.unknown_player, refusals.not_yourself],
  },
  invite: {
    method: 'post',
    path: '/api/friends/{id}/invitation',
    summary: 'Invite a friend to a game or party',
    params,
    body: z.object({ path: z.string().regex(GAME_PAGE).describe('The path of the invite link') }),
    answer: emptyObject,
    refusals: [refusals.not_friends],
    rateLimit,
  },
  dismiss: {
    method: 'delete',
    path: '/api/friends/{id}/invitation',
    summary: "Put away a friend's invitation",
    params,
    answer: contactsSchema,
  },
  report: {
    method: 'post',
    path: '/api/friends/{id}/report',
    summary: 'Report a player to the admins',
    params,
    body: z.object({ note: noteField }),
    answer: emptyObject,
    refusals: [refusals.storage_full, refusals.unknown_player, refusals.not_yourself],
    rateLimit: REPORT_LIMIT,
  },
} as const satisfies RouteTable;
