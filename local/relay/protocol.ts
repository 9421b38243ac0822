import * as z from 'zod';

// The part of Ably's JSON protocol that the relay speaks, with the limits of its self-serve plans.

export const Action = {
  heartbeat: 0,
  ack: 1,
  nack: 2,
  connected: 4,
  disconnect: 5,
  disconnected: 6,
  close: 7,
  closed: 8,
  error: 9,
  attach: 10,
  attached: 11,
  detach: 12,
  detached: 13,
  presence: 14,
  message: 15,
  sync: 16,
  auth: 17,
} as const;

export const PresenceAction = { present: 1, enter: 2, leave: 3, update: 4 } as const;

export const Flag = {
  hasPresence: 1 << 0,
  presence: 1 << 16,
  publish: 1 << 17,
  subscribe: 1 << 18,
  presenceSubscribe: 1 << 19,
} as const;

export const LIMITS = {
  messageBytes: 64 * 1024,
  frameBytes: 512 * 1024,
  messagesPerSecond: 50,
  channelsPerConnection: 200,
  batchChannels: 100,
  presenceMembers: 200,
} as const;

export interface AblyError {
  readonly code: number;
  readonly statusCode: 400 | 401 | 403 | 404 | 429;
  readonly message: string;
}

export const errors = {
  malformed: {
    code: 40000,
    statusCode: 400,
    message: 'Malformed, or not implemented by the local relay',
  },
  tooLarge: { code: 40009, statusCode: 400, message: 'Maximum message length exceeded' },
  wrongClientId: { code: 40012, statusCode: 400, message: "The clientId is not the token's" },
  badMessageIds: {
    code: 40031,
    statusCode: 400,
    message: 'Message ids must be <base>:0, <base>:1, …',
  },
  badCredentials: { code: 40101, statusCode: 401, message: 'Invalid credentials' },
  changedClientId: {
    code: 40102,
    statusCode: 401,
    message: 'A connection cannot change its clientId',
  },
  tokenExpired: { code: 40142, statusCode: 401, message: 'Token expired' },
  notPermitted: {
    code: 40160,
    statusCode: 401,
    message: 'The token does not permit this on the channel',
  },
  connectionRate: {
    code: 42911,
    statusCode: 429,
    message: 'Message rate of the connection exceeded',
  },
  channelRate: { code: 42913, statusCode: 429, message: 'Message rate of the channel exceeded' },
  flooding: {
    code: 42921,
    statusCode: 429,
    message: 'Message rate of the connection far exceeded',
  },
  cannotResume: {
    code: 80008,
    statusCode: 400,
    message: 'The local relay does not resume connections',
  },
  tooManyChannels: {
    code: 90010,
    statusCode: 400,
    message: 'Too many channels on this connection',
  },
  notAttached: { code: 91001, statusCode: 400, message: 'Presence needs an attached channel' },
  tooManyMembers: { code: 91003, statusCode: 400, message: 'Too many members on this channel' },
} as const satisfies Record<string, AblyError>;

export const channelSchema = z.string().min(1).max(2048);

/** The SDKs send objects as text with the encoding `json`. */
const payload = {
  clientId: z.string().nullish(),
  data: z.string().nullish(),
  encoding: z.string().max(64).nullish(),
};

export const messageSchema = z.object({
  id: z.string().min(1).max(256).nullish(),
  name: z.string().nullish(),
  ...payload,
});

const presenceSchema = z.object({
  action: z.literal([PresenceAction.enter, PresenceAction.leave, PresenceAction.update]),
  ...payload,
});

export const frameSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal(Action.heartbeat), id: z.string().max(256).optional() }),
  z.object({ action: z.literal([Action.close, Action.disconnect]) }),
  z.object({ action: z.literal(Action.auth), auth: z.object({ accessToken: z.string() }) }),
  // Channel parameters such as rewind are refused, not ignored.
  z.object({
    action: z.literal(Action.attach),
    channel: channelSchema,
    params: z.strictObject({}).nullish(),
  }),
  z.object({ action: z.literal(Action.detach), channel: channelSchema }),
  z.object({
    action: z.literal(Action.message),
    channel: channelSchema,
    msgSerial: z.int(),
    messages: z.array(messageSchema).min(1),
  }),
  z.object({
    action: z.literal(Action.presence),
    channel: channelSchema,
    msgSerial: z.int(),
    presence: z.tuple([presenceSchema]),
  }),
]);

export type Message = z.infer<typeof messageSchema>;
export type PresenceChange = z.infer<typeof presenceSchema>;
export type Frame = z.infer<typeof frameSchema>;

/** Ably counts names, client ids and data, summed over all messages of one publish. */
export function isTooLarge(messages: readonly Message[]): boolean {
  const texts = messages.flatMap(({ name, clientId, data }) => [name, clientId, data]);
  return (
    texts.reduce((bytes, text) => bytes + Buffer.byteLength(text ?? ''), 0) > LIMITS.messageBytes
  );
}
