import * as z from 'zod';
import { MAX_LEVEL, SEATS, SHOP_SLOTS } from '../content/figures';
import { EVER_UNITS } from '../content/ledger';
import {
  augmentField,
  boardField,
  carriedField,
  componentField,
  difficultyField,
  fightSchema,
  itemField,
  lineupSchema,
  modeField,
  starsField,
  traitField,
  unitField,
} from '../fields';
import { newPerson } from '../rules/game';
import { fullPool } from '../rules/pool';
import { type Game, OUTCOMES, type Seat, STYLES } from '../rules/state';
import { fitGameToContent } from './retired-content';

const FORMAT = 2;

const count = z.int().min(0);
const seatField = count.max(SEATS - 1);

const holdingsSchema = z.object({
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
  hpByRound: z.array(count.nullable()).default(() => []),
  storedBoard: z.object({ lineup: lineupSchema, rating: z.int() }).nullable().default(null),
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

const seatSchema = holdingsSchema.extend({
  finalRound: count.nullable(),
  person: z
    .object({
      isReady: z.boolean(),
      claim: count.nullable(),
      autoRounds: count,
      hasAutoplayed: z.boolean(),
      missedRounds: count,
      hasResigned: z.boolean().default(false),
      draws: count,
      lastFight: fightSchema.nullable(),
      log: z.array(logEntrySchema),
    })
    .nullable(),
});

const roundSchema = z.object({
  round: count,
  pool: z.record(unitField, count),
  pairings: z.array(z.object({ home: seatField, away: seatField, isGhost: z.boolean() })),
  carousel: z.array(z.object({ kind: unitField, item: componentField })),
  carouselQueue: z.array(seatField),
});

const storedSchema = z.object({
  format: z.literal(FORMAT),
  game: roundSchema.extend({
    mode: modeField,
    key: z.string(),
    draws: count,
    seats: z.array(seatSchema).length(SEATS),
    clock: z.object({ startedAt: z.number(), watchMs: z.number() }).nullable(),
    isCutShort: z.boolean(),
    ratings: z
      .array(z.object({ mu: z.number(), sigma: z.number() }))
      .length(SEATS)
      .nullable()
      .default(null),
  }),
});

const streamField = z.array(z.int()).length(4);
const firstFormatSchema = z.object({
  format: z.literal(1),
  game: roundSchema.extend({
    seed: z.object({ table: streamField, fights: streamField }),
    seats: z.array(holdingsSchema).length(SEATS),
    lastFight: fightSchema.omit({ turned: true }).nullable(),
    log: z.array(logEntrySchema),
  }),
});

export function toStored(game: Game) {
  return { format: FORMAT, game };
}

/**
 * Undefined for a damaged game, or one of a later format. Format 1 noted autoplay only in the row's
 * summary, which gives `hasAutoplayed`.
 */
export function fromStored(stored: unknown, hasAutoplayed = false): Game | undefined {
  const parse = (json: unknown) =>
    storedSchema.safeParse(json).data?.game ?? fromFirstFormat(json, hasAutoplayed);
  return parse(stored) ?? parse(fitGameToContent(stored));
}

/** Format 1 had its one person in the first seat. */
function fromFirstFormat(stored: unknown, hasAutoplayed: boolean): Game | undefined {
  const { data } = firstFormatSchema.safeParse(stored);
  if (!data) {
    return undefined;
  }
  const { seed, seats, lastFight, log, ...rest } = data.game;
  const person = {
    ...newPerson(),
    hasAutoplayed,
    lastFight: lastFight && { ...lastFight, turned: false },
    log,
  };
  return {
    ...rest,
    mode: 'full',
    key: [...seed.table, ...seed.fights].join(),
    draws: 0,
    seats: seats.map((seat) => ({
      ...seat,
      person: seat.index === 0 ? person : null,
      finalRound: seat.placement === null ? null : rest.round,
    })),
    clock: null,
    isCutShort: false,
    ratings: null,
  };
}

// A shared game is the same format, cut into the table's row and a row for each person.

export function toTableState({ pool: _, seats, ...rest }: Game) {
  return {
    format: FORMAT,
    game: { ...rest, seats: seats.map((seat) => (seat.person ? null : seat)) },
  };
}

const POOL_ORDER = Object.keys(EVER_UNITS);

/** A retired unit keeps its place, with no copies. */
export function toPoolColumn(pool: Readonly<Record<string, number>>): number[] {
  return POOL_ORDER.map((kind) => pool[kind] ?? 0);
}

/** Stands in for the end of a column that was stored before a unit was added. */
export const FULL_POOL_COLUMN = toPoolColumn(fullPool());

export function toSeatState(seat: Seat) {
  return { ...seat, person: { ...seat.person, lastFight: null } };
}

const tableStateSchema = z.looseObject({ game: z.looseObject({ seats: z.array(z.unknown()) }) });
const seatStateSchema = z.looseObject({ person: z.looseObject({}) });

export function fromTableRows(
  table: { readonly state: unknown; readonly pool: readonly number[] },
  rows: readonly { readonly seat: number; readonly state: unknown; readonly lastFight: unknown }[],
): Game | undefined {
  const { data } = tableStateSchema.safeParse(table.state);
  if (!data) {
    return undefined;
  }
  for (const { seat, state, lastFight } of rows) {
    const stored = seatStateSchema.safeParse(state).data;
    data.game.seats[seat] = { ...stored, person: { ...stored?.person, lastFight } };
  }
  data.game.pool = Object.fromEntries(
    Object.entries(fullPool()).map(([kind, all]) => [
      kind,
      table.pool[POOL_ORDER.indexOf(kind)] ?? all,
    ]),
  );
  return fromStored(data);
}
