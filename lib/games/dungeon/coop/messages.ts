import * as z from 'zod/mini';
import { BLUEPRINT_IDS } from '../content/blueprints';
import { PERK_IDS } from '../content/perks';
import { GUN_SOCKETS, MELEE_SOCKETS } from '../content/weapons';
import type { Command } from '../rules/commands';
import { AIM_STEPS, ALL_BUTTONS, type HeroInput, MOVE_STEPS } from '../rules/input';
import { between, classId, count, motion } from '../run-schema';
import { walletSchema } from './accounts';
import { eventSchema } from './event-schema';

/** A guest with this many unanswered acts waits, and the host takes no more than that. */
export const MOST_ACTS = 120;

const cell = between(-1, 255);
const place = z.object({ area: z.enum(['bag', 'hands']), index: cell });
const coordinate = z.number().check(z.gte(-99), z.lte(999));

const commandSchema: z.ZodMiniType<Command> = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['pickUp', 'equip', 'open', 'buy']), id: count }),
  z.object({ type: z.literal('move'), from: place, to: place }),
  z.object({ type: z.literal('fit'), cell, weapon: place }),
  z.object({
    type: z.literal('unfit'),
    weapon: place,
    socket: z.enum([...GUN_SOCKETS, ...MELEE_SOCKETS]),
    cell,
  }),
  z.object({ type: z.enum(['discard', 'sell', 'give']), place }),
  z.object({ type: z.enum(['use', 'assemble']), cell }),
  z.object({ type: z.literal('choosePerk'), perk: z.enum(PERK_IDS) }),
  z.object({ type: z.enum(['become', 'unlock']), classId }),
  z.object({ type: z.enum(['craft', 'sortIn']), blueprint: z.enum(BLUEPRINT_IDS) }),
  z.object({ type: z.literal('ping'), x: coordinate, y: coordinate }),
  z.object({ type: z.enum(['descend', 'goOn', 'pray']) }),
]);

const move = between(-MOVE_STEPS, MOVE_STEPS);
const strideSchema = z.tuple([
  move,
  move,
  between(0, AIM_STEPS - 1),
  between(0, ALL_BUTTONS),
  count,
]);

/** One tick's input, and the tick that was on the guest's screen. */
export type Stride = z.infer<typeof strideSchema>;
/** Inputs and commands share one numbered stream, so that they take effect in their order. */
export type Act = Stride | Command;

export function strideOf({ moveX, moveY, aim, buttons }: HeroInput, seenTick: number): Stride {
  return [moveX, moveY, aim, buttons, seenTick];
}

export function inputOf([moveX, moveY, aim, buttons]: Stride): HeroInput {
  return { moveX, moveY, aim, buttons };
}

const name = z.string().check(z.maxLength(32));

/** Every version of the game must go on reading this much of a message. */
export const versionSchema = z.object({ version: z.int() });

const header = {
  ...versionSchema.shape,
  /** In ms since the sender's page began. */
  sentAt: z.number(),
  /** The last `sentAt` heard, plus the time since. */
  echo: z.nullable(z.number()),
  isHidden: z.boolean(),
  /** These name the host's page and the guest's, as far as known. A reload draws a new name. */
  epoch: z.nullable(name),
  visit: z.nullable(name),
};

export const guestMessageSchema = z.object({
  ...header,
  from: z.literal('guest'),
  /** Until the host has answered this visit. */
  wallet: z.optional(walletSchema),
  /** The serial of the last delta that arrived. */
  got: count,
  /** The number of acts before these. A malformed one counts, and does nothing. */
  first: count,
  acts: z
    .array(z.catch(z.nullable(z.union([strideSchema, commandSchema])), null))
    .check(z.maxLength(MOST_ACTS)),
});

const deltaSchema = z.object({
  serial: count,
  /** The serial of the snapshot that `patch` applies to; 0 for none. */
  base: count,
  patch: z.optional(z.unknown()),
  tick: count,
  /** The number of the guest's acts that have been carried out. */
  done: count,
  /** The guest's own, not rounded, since prediction starts from it. */
  motion: z.object(motion),
  /** Each with its serial and its tick. */
  events: z.array(z.tuple([count, count, eventSchema])),
});

export const hostMessageSchema = z.object({
  ...header,
  from: z.literal('host'),
  delta: z.optional(deltaSchema),
});

export type Header = z.infer<z.ZodMiniObject<typeof header>>;
export type GuestMessage = z.infer<typeof guestMessageSchema>;
export type HostMessage = z.infer<typeof hostMessageSchema>;
export type Delta = z.infer<typeof deltaSchema>;

/** The way to the other player. It may lose, repeat and reorder. */
export interface Transport {
  /** Whether messages cost nothing, so that more are sent. */
  readonly isDirect: boolean;
  send(message: GuestMessage | HostMessage): void;
}
