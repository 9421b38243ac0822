import * as z from 'zod';
import { emptyObject, millisField } from '@/lib/platform/api/fields';
import { defineRefusals, refusals } from '@/lib/platform/api/refusal';
import type { RouteTable } from '@/lib/platform/api/route';
import type { Texts } from '@/lib/platform/language';
import { runFields, runParams, startBody } from '@/lib/platform/runs/contract';
import { dataSchema, stateSchema } from './answers';
import { SHOP_SLOTS } from './content/figures';
import { difficultyField, hexFields, modeField, summarySchema } from './fields';
import { ladderRoutes } from './ladder-contract';
import de from './messages/de.json';
import en from './messages/en.json';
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
