// The shapes in which a game and the content leave the server.
import * as z from 'zod';
import { millisField } from '@/lib/platform/api/fields';
import {
  augmentField,
  autoplayedField,
  boardField,
  carriedField,
  componentField,
  cutShortField,
  difficultyField,
  fightSchema,
  hexFields,
  itemField,
  modeField,
  starsField,
  traitField,
  unitField,
} from './fields';
import { PHASES } from './rules/context';

const named = { name: z.string(), text: z.string().describe('What it does') };
const unitSchema = z.object({
  unit_id: z.int(),
  kind: unitField,
  name: z.string(),
  stars: starsField,
  items: carriedField,
  sell_value: z.int(),
});
const offeredUnit = { kind: unitField, name: z.string(), cost: z.int() };
const augmentSchema = z.object({ id: augmentField, ...named });

const tableSchema = z.object({
  version: z.int().describe("Rises with every change of anyone's"),
  channel: z.uuid().describe('The `id` for `/api/realtime/token`'),
  player_id: z.uuid().nullable().describe("The player's own"),
  missed_rounds: z.int().describe('Played by a bot while the player was away'),
  now: millisField.describe("The server's time"),
  countdown_from: millisField
    .nullable()
    .describe('Until then there is time to watch the last fight'),
  next_step_at: millisField
    .nullable()
    .describe(
      'When the table moves on, unless somebody acts: the deadline, or an absence before it',
    ),
  fights: z
    .array(fightSchema.extend({ seat: z.int() }))
    .describe("For a player who is out: the other people's fights of the last round"),
});

export const stateSchema = z
  .object({
    game_id: z.string().describe("Eight hex digits, or a daily's run's id"),
    version: z.int().describe("Rises with each of the player's own actions"),
    seat: z.int().describe("The player's own, 0–7"),
    difficulty: difficultyField,
    mode: modeField,
    deadline: millisField
      .nullable()
      .describe('Of planning, or of the running turn at the carousel. Null when alone.'),
    ready: z.boolean(),
    table: tableSchema.nullable().describe('Null when alone'),
    round: z
      .int()
      .describe('From 1. Once the game is over, the one in which the player was placed.'),
    stage: z.string().describe('The round as players name it, such as "2-1"'),
    round_kind: z.enum(['monsters', 'duel', 'carousel']),
    phase: z.enum(PHASES),
    hp: z.int(),
    gold: z.int(),
    income: z
      .object({ base: z.int(), interest: z.int(), streak: z.int(), total: z.int() })
      .describe('What the next round would bring, as things stand'),
    level: z.int(),
    xp: z.int(),
    xp_needed: z.int().describe('0 at the highest level'),
    xp_cost: z.int(),
    reroll_cost: z.int(),
    streak: z.int().describe('Wins in a row, or losses as a negative number'),
    shop: z.array(
      z
        .object({
          ...offeredUnit,
          upgrade: z.int().nullable().describe('2 or 3 if buying it merges'),
        })
        .nullable(),
    ),
    shop_locked: z.boolean(),
    shop_odds: z.array(z.int()).describe('Per cent, by cost'),
    bench: z.array(unitSchema.nullable()),
    board: z
      .array(unitSchema.extend(hexFields))
      .describe('Empty once the game is over; see `final_board`'),
    board_limit: z.int(),
    next_unit_id: z.int().describe('The `unit_id` that the next new unit gets'),
    traits: z.array(z.object({ trait: traitField, count: z.int(), tier: z.int() })),
    items: z.array(itemField).describe('Those that no unit carries'),
    augments: z.array(augmentSchema),
    augment_offer: z.array(augmentSchema).nullable(),
    carousel_offer: z.array(z.object({ ...offeredUnit, item: componentField })).nullable(),
    carousel_queue: z.array(z.int()).describe('The seats that have yet to pick, in their order'),
    opponents: z.array(
      z.object({
        seat: z.int(),
        name: z.string(),
        occupant: z
          .enum(['bot', 'person', 'away'])
          .describe('`away`: a bot keeps the seat for a person'),
        player_id: z.uuid().nullable().describe('Null for a bot'),
        ready: z.boolean(),
        next_opponent: z.int().nullable().describe('A seat'),
        hp: z.int(),
        level: z.int(),
        streak: z.int(),
        augments: z.array(augmentField).readonly(),
        board: boardField.describe('Empty once they are placed'),
        placement: z.int().nullable(),
        stored_board_rating: z
          .int()
          .nullable()
          .describe("Set while a bot fields a real player's stored board: that player's rating"),
      }),
    ),
    next_opponent: z.object({ seat: z.int(), ghost: z.boolean() }).nullable(),
    last_fight: fightSchema.nullable(),
    log: z
      .array(z.object({ stage: z.string(), type: z.string(), text: z.string() }))
      .describe('The last 8 entries, oldest first'),
    placement: z.int().nullable(),
    autoplayed: autoplayedField,
    cut_short: cutShortField,
    final_board: boardField,
    ranked: z
      .object({
        rating: z.int().describe("The player's, as the game began"),
        new_rating: z.int().nullable().describe('Null until the player is placed'),
        resigned: z.boolean(),
      })
      .nullable(),
    results: z
      .array(
        z.object({
          seat: z.int(),
          placement: z.int().nullable(),
          board: boardField.describe(
            'The final one, or the present one of a seat that is still in',
          ),
          augments: z.array(augmentField).readonly(),
          hp_by_round: z
            .array(z.int().nullable())
            .describe(
              'After each round that the seat was in, from the first; null where not noted',
            ),
        }),
      )
      .nullable()
      .describe('All eight seats in their order, once the player is placed'),
  })
  .meta({ id: 'AutobattlerState' });

export const dataSchema = z.object({
  units: z.array(
    z.object({
      id: unitField,
      name: z.string(),
      cost: z.int(),
      traits: z.array(traitField),
      health: z.int(),
      attack: z.int(),
      attacks_per_second: z.number(),
      armour: z.int(),
      resistance: z.int(),
      range: z.int(),
      ability: z.object({ ...named, mana: z.int() }),
    }),
  ),
  traits: z.array(
    z.object({
      id: traitField,
      ...named,
      tiers: z.array(z.object({ units: z.int(), text: z.string() })),
    }),
  ),
  items: z.array(z.object({ id: itemField, ...named, recipe: z.array(componentField) })),
  augments: z.array(augmentSchema),
});
