import * as z from 'zod';
import { codeField, emptyObject, gameNameField, idField, millisField } from '../api/fields';
import { REPORT_LIMIT } from '../api/rate-limit';
import { defineRefusals, refusals } from '../api/refusal';
import type { RouteTable } from '../api/route';
import {
  CHAT_LIMIT,
  chatSchemaOf,
  messageField,
  messageIdField,
  messageSchema,
} from '../chat/contract';
import { EMOTES } from '../chat/emotes';
import de from './messages/de.json';
import en from './messages/en.json';
import { MAX_MEMBERS } from './terms';

export const partyRefusals = defineRefusals(
  {
    too_few_players: 400,
    unknown_option: 400,
    invalid_option: 400,
    no_rounds: 400,
    not_host: 403,
    only_standing_in: 403,
    removed_from_party: 403,
    unknown_party: 404,
    party_full: 409,
    party_locked: 409,
    round_running: 409,
    no_round: 409,
    too_many_rounds: 409,
  },
  { de: de.refusals, en: en.refusals },
);

const memberSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  points: z.int(),
  isReady: z.boolean(),
  isWatching: z.boolean().describe('Has chosen to sit the next rounds out'),
  isAway: z.boolean().describe('Has made no request for a minute. Nobody waits for them.'),
  checkAt: millisField.nullable().describe('When a read may next find the member away'),
  isMuted: z.boolean().describe('By you'),
  isBlocked: z.boolean().describe('By you, so that you sit out the rounds which they play'),
});

const standingSchema = z.object({
  seat: z.int(),
  playerId: z.uuid().nullable().describe('Null once the player is deleted'),
  name: z.string(),
  place: z.int().nullable().describe('Null without a result'),
  points: z.int().nullable().describe('Null until the round has finished'),
  text: z.string(),
  share: z.number().nullable().describe('How far the player has got, from 0 to 1'),
  isDone: z.boolean(),
});

const roundSchema = z.object({
  id: z.uuid(),
  number: z.int(),
  game: gameNameField,
  state: z.enum(['running', 'finished']),
  path: z.string().describe("Your page: the game's while you have a match, else the party's"),
  matchId: z.string().nullable().describe("Your present game in that game's own routes"),
  startsAt: millisField,
  endsAt: millisField.nullable().describe('The time limit, if there is one'),
  standings: z.array(standingSchema).describe('The best first'),
  boards: z.array(z.object({ seats: z.array(z.int()), data: z.unknown() })),
});

const podiumRowSchema = memberSchema.pick({ id: true, name: true, points: true });

const partySchema = z
  .object({
    id: z.uuid(),
    code: z.string(),
    version: z.int().describe('Rises with every change but presence and the play within a round'),
    hostId: z.uuid().nullable().describe('Null only when everybody has left'),
    isLocked: z.boolean(),
    podium: z
      .object({ path: z.string(), table: z.array(podiumRowSchema) })
      .nullable()
      .describe('Set once the host has ended the evening. Anyone can open its path.'),
    game: gameNameField.nullable().describe('What the host means to play next'),
    members: z.array(memberSchema).describe(`Up to ${MAX_MEMBERS}, in the order of joining`),
    round: roundSchema.nullable(),
    wakeAt: millisField.nullable().describe("The round's next deadline, which a read settles"),
    expiresAt: millisField,
    serverTime: millisField,
  })
  .meta({ id: 'Party' });

const invitationSchema = z.object({
  id: z.uuid().nullable().describe('For the big screen. Null if the party is locked to you.'),
  isMember: z.boolean(),
  isFull: z.boolean(),
  hostName: z.string().nullable(),
  memberCount: z.int(),
});

const optionValue = z.union([z.string().max(100), z.number()]);

const offerSchema = z.object({
  game: gameNameField,
  summary: z.string(),
  minPlayers: z.int(),
  maxPlayers: z.int(),
  options: z.array(
    z.object({
      name: z.string(),
      label: z.string(),
      initial: optionValue,
      choices: z.array(z.object({ value: optionValue, label: z.string() })).readonly(),
    }),
  ),
});

const chatSchema = chatSchemaOf(messageSchema.extend({ playerId: z.uuid() }));

const sentEmoteSchema = z.object({ playerId: idField, emote: z.enum(EMOTES) });

export type SentEmote = z.infer<typeof sentEmoteSchema>;
export type Party = z.infer<typeof partySchema>;
export type Member = z.infer<typeof memberSchema>;
export type PodiumRow = z.infer<typeof podiumRowSchema>;
export type Round = z.infer<typeof roundSchema>;
export type ShownStanding = z.infer<typeof standingSchema>;
export type Invitation = z.infer<typeof invitationSchema>;
export type Offer = z.infer<typeof offerSchema>;
export type PartyMessage = z.infer<typeof chatSchema>['messages'][number];

/** What the channel carries, besides the coalesced event for scores and boards. */
export type PartyEvent =
  | { readonly name: 'Changed' | 'ChatPosted'; readonly data: object }
  | { readonly name: 'Emote'; readonly data: { readonly emoteId: string } };

const params = z.object({ id: idField });
const messageParams = params.extend({ messageId: messageIdField });
const codeRefusals = [
  refusals.unknown_code,
  refusals.blocked_by_you,
  refusals.too_many_guesses,
  partyRefusals.removed_from_party,
];
const { unknown_party, not_host, only_standing_in } = partyRefusals;

/** A request that was under way while its guest signed in is served as the account. */
const ofMember = { followsMerge: true, params } as const;

export const partyRoutes = {
  create: {
    method: 'post',
    path: '/api/parties',
    summary: 'Open a party, as its host',
    followsMerge: true,
    body: z.object({ game: gameNameField.optional().describe('What to play first') }),
    answer: z.object({ partyId: z.uuid(), code: z.string() }),
    refusals: [refusals.storage_full],
    rateLimit: { name: 'party', max: 30, windowSeconds: 600 },
  },
  offers: {
    method: 'get',
    path: '/api/parties/games',
    summary: 'List the games that have rounds, with their options',
    answer: z.array(offerSchema),
  },
  look: {
    method: 'get',
    path: '/api/parties/codes/{code}',
    summary: 'See whose party a code leads to, without joining',
    followsMerge: true,
    params: z.object({ code: codeField }),
    answer: invitationSchema,
    refusals: codeRefusals,
  },
  join: {
    method: 'post',
    path: '/api/parties/join',
    summary: 'Join a party',
    description:
      'A member may join again. Whoever comes back after leaving has their points still.',
    followsMerge: true,
    body: z.object({ code: codeField }),
    answer: partySchema,
    refusals: [...codeRefusals, partyRefusals.party_full, partyRefusals.party_locked],
  },
  read: {
    ...ofMember,
    method: 'get',
    path: '/api/parties/{id}',
    summary: 'Read your party',
    description:
      'This settles its deadlines, and counts as being present. The channel of `game=party` tells when to read again.',
    answer: partySchema,
    refusals: [unknown_party],
  },
  screen: {
    ...ofMember,
    method: 'get',
    path: '/api/parties/{id}/screen',
    summary: 'Read a party for a big screen, which takes no seat',
    answer: partySchema,
    refusals: [unknown_party],
  },
  setOwn: {
    ...ofMember,
    method: 'post',
    path: '/api/parties/{id}/me',
    summary: 'Say that you are ready, or that you only watch',
    body: z.object({ isReady: z.boolean().optional(), isWatching: z.boolean().optional() }),
    answer: partySchema,
    refusals: [unknown_party],
    rateLimit: { name: 'party-me', max: 30, windowSeconds: 30 },
  },
  settings: {
    ...ofMember,
    method: 'post',
    path: '/api/parties/{id}/settings',
    summary:
      'As the host: name the next game, lock the party, hand on the role, or end the evening',
    body: z.object({
      game: gameNameField.optional(),
      isLocked: z.boolean().optional(),
      hostId: idField.optional(),
      isOver: z.boolean().optional().describe('Shows the podium. False plays on.'),
    }),
    answer: partySchema,
    refusals: [
      unknown_party,
      not_host,
      only_standing_in,
      refusals.unknown_player,
      partyRefusals.round_running,
    ],
  },
  remove: {
    ...ofMember,
    method: 'post',
    path: '/api/parties/{id}/members/{playerId}/remove',
    summary: 'As the host: remove a member, who cannot come back',
    params: params.extend({ playerId: idField }),
    body: emptyObject,
    answer: partySchema,
    refusals: [unknown_party, not_host, only_standing_in, refusals.not_yourself],
  },
  leave: {
    ...ofMember,
    method: 'post',
    path: '/api/parties/{id}/leave',
    summary: 'Leave a party',
    body: emptyObject,
    answer: emptyObject,
    refusals: [unknown_party],
  },
  startRound: {
    ...ofMember,
    method: 'post',
    path: '/api/parties/{id}/rounds',
    summary: 'As the host: start a round',
    description: 'All members take part, unless they chose to watch or have blocked one who does.',
    body: z.object({
      game: gameNameField,
      options: z
        .record(z.string().max(40), optionValue)
        .optional()
        .describe('See `GET /api/parties/games`'),
    }),
    answer: partySchema,
    refusals: [
      unknown_party,
      not_host,
      partyRefusals.round_running,
      partyRefusals.too_few_players,
      partyRefusals.too_many_rounds,
      partyRefusals.no_rounds,
      partyRefusals.unknown_option,
      partyRefusals.invalid_option,
      refusals.game_closed,
    ],
  },
  endRound: {
    ...ofMember,
    method: 'post',
    path: '/api/parties/{id}/end-round',
    summary: 'As the host: end the round, with the places as they stand',
    description: 'Without a running round it changes nothing.',
    body: z.object({ number: z.int().optional().describe('Ends no other round than this one') }),
    answer: partySchema,
    refusals: [unknown_party, not_host],
  },
  emote: {
    ...ofMember,
    method: 'post',
    path: '/api/parties/{id}/emotes',
    summary: 'Show everybody an emote',
    body: z.object({ emote: z.enum(EMOTES) }),
    answer: emptyObject,
    refusals: [unknown_party],
    rateLimit: { name: 'emote', max: 10, windowSeconds: 30 },
  },
  readEmote: {
    ...ofMember,
    method: 'get',
    path: '/api/parties/{id}/emotes/{emoteId}',
    summary: 'Read the emote that an event has named, within 10 s',
    params: params.extend({ emoteId: idField }),
    answer: sentEmoteSchema,
    refusals: [unknown_party, refusals.not_found],
  },
  readChat: {
    ...ofMember,
    method: 'get',
    path: '/api/parties/{id}/chat',
    summary: "Read a party's chat",
    answer: chatSchema,
    refusals: [unknown_party],
  },
  postMessage: {
    ...ofMember,
    method: 'post',
    path: '/api/parties/{id}/chat',
    summary: "Write in a party's chat",
    body: z.object({ text: messageField }),
    answer: emptyObject,
    refusals: [unknown_party, refusals.storage_full, refusals.invalid_message],
    rateLimit: CHAT_LIMIT,
  },
  muteAuthor: {
    ...ofMember,
    method: 'post',
    path: '/api/parties/{id}/chat/{messageId}/mute',
    summary: "Hide or show again what a message's author writes, in every chat",
    params: messageParams,
    body: z.object({ muted: z.boolean() }),
    answer: emptyObject,
    refusals: [refusals.own_message],
  },
  reportMessage: {
    ...ofMember,
    method: 'post',
    path: '/api/parties/{id}/chat/{messageId}/report',
    summary: 'Report a message to the admins',
    params: messageParams,
    body: emptyObject,
    answer: emptyObject,
    refusals: [refusals.storage_full, refusals.own_message],
    rateLimit: REPORT_LIMIT,
  },
} as const satisfies RouteTable;
