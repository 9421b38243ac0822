import * as z from 'zod';
import { MAX_LEVEL, SEATS, SHOP_SLOTS } from '../content/figures';
import {
  augmentField,
  boardField,
  carriedField,
  componentField,
  difficultyField,
  fightSchema,
  itemField,
  starsField,
  traitField,
  unitField,
} from '../fields';
import { type Game, OUTCOMES, STYLES } from '../rules/state';

const FORMAT = 1;

const count = z.int().min(0);
const seatField = count.max(SEATS - 1);
const streamField = z.array(z.int()).length(4);
const seedSchema = z.object({ table: streamField, fights: streamField });

const seatSchema = z.object({
  gold: count,
  level: z.int().min(1).max(MAX_LEVEL),
  xp: count,
  units: z.array(
    z.object({ id: count, kind: unitField, stars: starsField, items: carriedField, spot: count }),
  ),
  nextUnitId: count,
  items: z.array(itemField),
  augments: z.array(augmentField),
  shop: z.array(unitField.nullable()).length(SHOP_SLOTS),
  isShopLocked: z.boolean(),
  index: seatField,
  skill: difficultyField,
  style: z.enum(STYLES),
  favourite: traitField,
  hp: count,
  streak: z.int(),
  augmentOffer: z.array(augmentField),
  recentRivals: z.array(seatField),
  placement: count.nullable(),
  finalBoard: boardField,
});

const entry = z.object({ round: count });
const logEntrySchema = z.discriminatedUnion('type', [
  entry.extend({
    type: z.enum(['bought', 'sold', 'merged', 'prize']),
    kind: unitField,
    amount: count,
  }),
  entry.extend({ type: z.enum(['forged', 'loot']), item: itemField }),
  entry.extend({ type: z.literal('augment'), augment: augmentField }),
  entry.extend({ type: z.enum(['level', 'income']), amount: count }),
  entry.extend({
    type: z.enum([...OUTCOMES, 'placed']),
    seat: seatField.nullable(),
    amount: count,
  }),
]);

const storedSchema = z.object({
  format: z.literal(FORMAT),
  game: z.object({
    hasPlayer: z.boolean(),
    seed: seedSchema,
    streams: seedSchema,
    round: count,
    seats: z.tuple([seatSchema], seatSchema).refine((seats) => seats.length === SEATS),
    pool: z.record(unitField, count),
    pairings: z.array(z.object({ home: seatField, away: seatField, isGhost: z.boolean() })),
    carousel: z.array(z.object({ kind: unitField, item: componentField })),
    carouselQueue: z.array(seatField),
    lastFight: fightSchema.nullable(),
    log: z.array(logEntrySchema),
  }),
});

export function toStored(game: Game) {
  return { format: FORMAT, game };
}

/** Undefined for a damaged game, or one of a later format. */
export function fromStored(stored: unknown): Game | undefined {
  return storedSchema.safeParse(stored).data?.game;
}
