import * as z from 'zod';
import { emptyObject, millisField } from '@/lib/platform/api/fields';
import { defineRefusals, refusals } from '@/lib/platform/api/refusal';
import type { RouteTable } from '@/lib/platform/api/route';
import type { Texts } from '@/lib/platform/language';
import { runFields, runParams, startBody } from '@/lib/platform/runs/contract';
import { SHOP_SLOTS } from './content/figures';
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
  summarySchema,
  traitField,
  unitField,
} from './fields';
import { ladderRoutes } from './ladder-contract';
import de from './messages/de.json';
import en from './messages/en.json';
import { PHASES } from './rules/context';
import type { RuleRefusal } from './rules/moves';
import { BENCH_SIZE } from './rules/spots';
import type { FightReport } from './rules/state';

const ruleRefusals = defineRefusals<RuleRefusal>(
  {
    not_enough_gold: 400,
    empty_slot: 400,
    bench_full: 400,
    board_full: 400,
    unknown_unit: 400,
    unknown_item: 400,
    hands_full: 400,
    highest_level: 400,
    not_on_offer: 400,
    not_your_turn: 400,
    knocked_out: 400,
    game_finished: 400,
    no_autoplay: 400,
    not_ranked: 400,
  },
  { de: de.refusals, en: en.refusals },
);

export const gameRefusals = {
  ...ruleRefusals,
  ...defineRefusals(
    {
      missing_parameter: 400,
      round_over: 400,
      too_many_actions: 400,
      stale_version: 409,
      unreadable_game: 409,
    },
    { de: de.refusals, en: en.refusals },
  ),
};

const parameters = z.object({
  slot: z
    .int()
    .min(0)
    .max(SHOP_SLOTS - 1)
    .describe('For `buy`'),
  unit_id: z.int().describe('For `sell`, `move` and `equip`'),
  to: z
    .union([
      z.object({
        bench: z
          .int()
          .min(0)
          .max(BENCH_SIZE - 1),
      }),
      z.object(hexFields),
    ])
    .describe('For `move`; whoever stands there swaps places'),
  item: z.int().min(0).describe('For `equip`: an index into `items`'),
  index: z.int().min(0).describe('For `pick_augment` and `pick_carousel`'),
});

/** Each action with the parameters that it needs. */
export const actionSchema = z.discriminatedUnion('action', [
  parameters.pick({ slot: true }).extend({ action: z.literal('buy') }),
  parameters.pick({ unit_id: true }).extend({ action: z.literal('sell') }),
  parameters.pick({ unit_id: true, to: true }).extend({ action: z.literal('move') }),
  parameters.pick({ unit_id: true, item: true }).extend({ action: z.literal('equip') }),
  parameters.pick({ index: true }).extend({ action: z.literal(['pick_augment', 'pick_carousel']) }),
  z.object({ action: z.literal(['reroll', 'buy_xp', 'lock', 'next', 'unready', 'resign']) }),
]);

const versionField = z.int().optional().describe('As last read; a stale one is refused');

const actionBody = z.object({
  action: z.enum(actionSchema.options.flatMap(({ shape }) => [...shape.action.values])),
  ...parameters.partial().shape,
  version: versionField,
  round: z
    .int()
    .optional()
    .describe('As last read; once it has been fought, the action is refused'),
});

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

const stateSchema = z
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

const dataSchema = z.object({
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

const listSchema = z.object({
  games: z.array(
    summarySchema.extend({
      game_id: z.string(),
      difficulty: difficultyField,
      placement: z.int().nullable(),
      created_at: millisField,
    }),
  ),
  cursor: z.string().nullable().describe('Pass it on for older games; null on the last page'),
});

export type State = z.infer<typeof stateSchema>;
export type Opponent = State['opponents'][number];
export type GameData = z.infer<typeof dataSchema>;
export type GameList = z.infer<typeof listSchema>;

/** What a party's watchers see of a table. */
export interface TableBoard {
  readonly round: number;
  readonly mode: State['mode'];
  readonly seats: readonly Opponent[];
  /** Some of the people's latest, each as its `seat` saw it. */
  readonly fights: readonly (FightReport & { readonly seat: number })[];
  /** The caption for a missed blow, since a party's page has none of the game's texts. */
  readonly dodged: Texts;
}

const gameParams = z.object({
  game_id: z.string().regex(/^[0-9a-f]{8}((-[0-9a-f]{4}){3}-[0-9a-f]{12})?$/),
});
const runSchema = z.object(runFields);
const { game_finished, knocked_out, stale_version, unreadable_game } = gameRefusals;

export const autobattlerRoutes = {
  data: {
    method: 'get',
    path: '/api/autobattler/data',
    summary: 'List the units, traits, items and augments',
    answer: dataSchema,
  },
  create: {
    method: 'post',
    path: '/api/autobattler/games',
    summary: 'Start a game against seven bots',
    body: z.object({
      difficulty: difficultyField.default('medium'),
      mode: modeField.default('full'),
    }),
    answer: stateSchema,
    rateLimit: { name: 'autobattler-create', max: 100, windowSeconds: 600 },
    refusals: [refusals.storage_full],
  },
  list: {
    method: 'get',
    path: '/api/autobattler/games',
    summary: "List the caller's games, the newest first",
    query: z.object({
      cursor: z
        .string()
        .regex(/^\d{1,13}-[0-9a-f]{8}$/)
        .optional(),
    }),
    answer: listSchema,
  },
  read: {
    method: 'get',
    path: '/api/autobattler/games/{game_id}',
    summary: 'Read a game',
    params: gameParams,
    answer: stateSchema,
    refusals: [unreadable_game],
  },
  act: {
    method: 'post',
    path: '/api/autobattler/games/{game_id}/action',
    summary: 'Act in a game',
    description:
      '`next` fights the round and opens the following one. While an offer is open, it instead picks for the player, which leads to the planning phase. With several people it says "ready": open offers are picked for the player, and the round is fought when all living people are ready. `unready` takes that back. `resign` abandons a ranked game, for the worst open place.',
    params: gameParams,
    body: actionBody,
    answer: stateSchema,
    refusals: Object.values(gameRefusals),
  },
  autoplay: {
    method: 'post',
    path: '/api/autobattler/games/{game_id}/autoplay',
    summary: "Let a bot play the player's seat",
    description:
      "Alone it is a hard one; with several people it is as good as the table's bots, and ready in each of those rounds. The game then counts for none of the player's figures and achievements.",
    params: gameParams,
    body: z.object({
      rounds: z.int().min(1).optional().describe('Without it, the rest of the game'),
      version: versionField,
    }),
    answer: stateSchema,
    refusals: [
      gameRefusals.no_autoplay,
      game_finished,
      knocked_out,
      stale_version,
      unreadable_game,
    ],
    rateLimit: { name: 'autobattler-autoplay', max: 300, windowSeconds: 60 },
    isHeavy: true,
  },
  startRun: {
    method: 'post',
    path: '/api/autobattler/runs',
    summary: 'Start a daily, or take it up again',
    description:
      "The run's `id` serves as a `game_id`. The first run is the one that ranks, and is spent by this call.",
    body: startBody,
    answer: runSchema,
    refusals: [refusals.not_found],
  },
  giveUpRun: {
    method: 'post',
    path: '/api/autobattler/runs/{id}/give-up',
    summary: 'End a daily without a place',
    params: runParams,
    body: emptyObject,
    answer: runSchema,
    refusals: [unreadable_game],
  },
  ...ladderRoutes,
} as const satisfies RouteTable;
