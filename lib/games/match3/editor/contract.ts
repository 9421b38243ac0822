import * as z from 'zod';
import { emptyObject, millisField, noteField } from '@/lib/platform/api/fields';
import { REPORT_LIMIT } from '@/lib/platform/api/rate-limit';
import { defineRefusals, refusals } from '@/lib/platform/api/refusal';
import type { RouteTable } from '@/lib/platform/api/route';
import { DIFFICULTIES, THEMES } from '../content/design';
import {
  campaignParams,
  levelParams,
  MOVE_REFUSALS,
  pageField,
  serialField,
  uuidParams,
} from '../contract';
import de from '../messages/editor.de.json';
import en from '../messages/editor.en.json';
import { formulaShape, movesShape, stageShape } from '../shapes';
import {
  campaignFileShape,
  detailsShape,
  formulaField,
  MAX_FILE_BYTES,
  MAX_LEVELS,
  planShape,
} from './plans';

export const editorRefusals = defineRefusals(
  {
    invalid_plan: 400,
    not_won: 400,
    too_many_levels: 400,
    too_many_campaigns: 400,
    too_many_shared: 400,
    too_many_types: 400,
    not_played: 403,
    campaign_empty: 400,
    not_a_draft: 400,
    bot_never_wins: 400,
    edited_meanwhile: 409,
  },
  { de: de.refusals, en: en.refusals },
);

const {
  invalid_plan,
  not_won,
  too_many_levels,
  too_many_campaigns,
  too_many_shared,
  too_many_types,
  not_played,
  campaign_empty,
  not_a_draft,
  bot_never_wins,
  edited_meanwhile,
} = editorRefusals;

const ADMIN = '/api/admin/match3/campaigns';
const TYPES = '/api/admin/match3/objective-types';

const revision = z.int().describe('As last read');
const seedField = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);
const created = z.object({ id: z.int() });

const summarySchema = z.object({
  id: z.int(),
  ...detailsShape.shape,
  difficulty: z.enum(DIFFICULTIES),
  status: z.enum(['draft', 'active', 'inactive']),
  revision: z.int(),
});

const listedSchema = summarySchema.extend({ levelCount: z.int() });

const editedLevelSchema = z.object({
  id: z.int(),
  revision: z.int(),
  isUnbeaten: z.boolean().describe('The bot did not win it, and it was confirmed'),
  isRemoved: z.boolean(),
  plan: planShape,
});

const editedCampaignSchema = summarySchema.extend({ levels: z.array(editedLevelSchema) });

const botCheck = {
  winningSeeds: z
    .array(seedField.nullable())
    .max(MAX_LEVELS)
    .optional()
    .describe('For each level sent, a seed on which the bot wins; otherwise it tries 20'),
  confirmsUnbeaten: z.boolean().optional().describe('Store levels that the bot does not win too'),
};

const sharedLevelSchema = z.object({
  id: z.uuid().describe('That of the challenge through which it is played'),
  stage: stageShape,
  players: z.int(),
  winners: z.int(),
  likes: z.int(),
  isListed: z.boolean(),
  createdAt: millisField,
});

const galleryLevelSchema = sharedLevelSchema.omit({ isListed: true }).extend({
  author: z.string(),
  players: z.int().describe('Whose first attempt is over'),
  isWon: z.boolean().describe("By the caller's first attempt"),
});

const galleryOrderField = z.enum(['new', 'liked', 'easiest', 'hardest']);

const objectiveTypeSchema = z.object({ id: z.int(), revision: z.int(), formula: formulaShape });

const sharingSchema = z.object({
  plan: planShape,
  theme: z.enum(THEMES),
  seed: seedField,
  moves: movesShape,
});

export type ListedCampaign = z.infer<typeof listedSchema>;
export type EditedCampaign = z.infer<typeof editedCampaignSchema>;
export type EditedLevel = z.infer<typeof editedLevelSchema>;
export type BotCheck = z.infer<z.ZodObject<typeof botCheck>>;
export type SharedLevel = z.infer<typeof sharedLevelSchema>;
export type GalleryLevel = z.infer<typeof galleryLevelSchema>;
export type GalleryOrder = z.infer<typeof galleryOrderField>;
export type ObjectiveType = z.infer<typeof objectiveTypeSchema>;
export type Sharing = z.infer<typeof sharingSchema>;

const changing = { method: 'post', params: campaignParams, answer: emptyObject } as const;
const changingLevel = { ...changing, params: levelParams } as const;

export const match3AdminRoutes = {
  list: {
    method: 'get',
    path: ADMIN,
    summary: 'List all campaigns, in order',
    answer: z.array(listedSchema),
  },
  create: {
    method: 'post',
    path: ADMIN,
    summary: 'Create a campaign as an empty draft',
    body: detailsShape,
    answer: created,
    refusals: [invalid_plan, too_many_campaigns],
    isHeavy: true,
  },
  import: {
    method: 'post',
    path: '/api/admin/match3/campaign-imports',
    summary: 'Create a draft from an exported file',
    body: campaignFileShape.extend(botCheck),
    answer: created,
    refusals: [invalid_plan, too_many_campaigns, bot_never_wins],
    maxBodyBytes: MAX_FILE_BYTES,
    isHeavy: true,
  },
  order: {
    method: 'post',
    path: '/api/admin/match3/campaign-order',
    summary: 'Put all campaigns in a new order',
    body: z.object({
      previous: z.array(serialField).describe('The ids in the order last read'),
      ids: z.array(serialField),
    }),
    answer: emptyObject,
    refusals: [edited_meanwhile],
  },
  read: {
    method: 'get',
    path: `${ADMIN}/{id}`,
    summary: 'Read a campaign with all its levels, removed ones too',
    params: campaignParams,
    answer: editedCampaignSchema,
  },
  export: {
    method: 'get',
    path: `${ADMIN}/{id}/export`,
    summary: 'Read a campaign as a file to import',
    params: campaignParams,
    answer: campaignFileShape,
  },
  describe: {
    ...changing,
    path: `${ADMIN}/{id}/details`,
    summary: "Change a campaign's texts, theme and difficulty",
    body: detailsShape.extend({ revision }),
    refusals: [invalid_plan, edited_meanwhile],
  },
  setActive: {
    ...changing,
    path: `${ADMIN}/{id}/status`,
    summary: 'Activate or deactivate a campaign',
    body: z.object({ revision, isActive: z.boolean() }),
    refusals: [campaign_empty, edited_meanwhile],
  },
  discard: {
    ...changing,
    path: `${ADMIN}/{id}/discard`,
    summary: 'Delete a campaign that has never been active',
    body: z.object({ revision }),
    refusals: [not_a_draft, edited_meanwhile],
  },
  orderLevels: {
    ...changing,
    path: `${ADMIN}/{id}/order`,
    summary: "Put a campaign's levels in a new order",
    body: z.object({ revision, ids: z.array(serialField) }),
    refusals: [edited_meanwhile],
  },
  addLevel: {
    ...changing,
    path: `${ADMIN}/{id}/levels`,
    summary: 'Add a level at the end',
    body: z.object({ plan: planShape, ...botCheck }),
    answer: created,
    refusals: [invalid_plan, too_many_levels, bot_never_wins],
    isHeavy: true,
  },
  saveLevel: {
    ...changingLevel,
    path: `${ADMIN}/{id}/levels/{levelId}`,
    summary: 'Change a level; attempts that have begun keep the old one',
    body: z.object({ revision, plan: planShape, ...botCheck }),
    refusals: [invalid_plan, bot_never_wins, edited_meanwhile],
    isHeavy: true,
  },
  copyLevel: {
    ...changingLevel,
    path: `${ADMIN}/{id}/levels/{levelId}/copy`,
    summary: 'Put a copy of a level behind it',
    body: emptyObject,
    answer: created,
    refusals: [too_many_levels],
  },
  setRemoved: {
    ...changingLevel,
    path: `${ADMIN}/{id}/levels/{levelId}/status`,
    summary: 'Remove a level, or restore it with all its results',
    body: z.object({ revision, isRemoved: z.boolean() }),
    refusals: [campaign_empty, too_many_levels, edited_meanwhile],
  },
  listTypes: {
    method: 'get',
    path: TYPES,
    summary: 'List the objective types that admins have composed',
    answer: z.array(objectiveTypeSchema),
  },
  addType: {
    method: 'post',
    path: TYPES,
    summary: 'Compose an objective type from counted events',
    body: z.object({ formula: formulaField }),
    answer: created,
    refusals: [invalid_plan, too_many_types],
  },
  saveType: {
    ...changing,
    path: `${TYPES}/{id}`,
    summary: 'Change an objective type; levels keep their copies',
    body: z.object({ revision, formula: formulaField }),
    refusals: [invalid_plan, edited_meanwhile],
  },
  discardType: {
    ...changing,
    path: `${TYPES}/{id}/discard`,
    summary: 'Delete an objective type; levels keep their copies',
    body: z.object({ revision }),
    refusals: [edited_meanwhile],
  },
  takeDownLevel: {
    method: 'post',
    path: '/api/admin/match3/own-levels/{id}/take-down',
    summary: "Take a player's shared level down; attempts that have begun can be finished",
    params: uuidParams,
    body: emptyObject,
    answer: emptyObject,
  },
} as const satisfies RouteTable;

export const ownLevelRoutes = {
  sharedLevels: {
    method: 'get',
    path: '/api/match3/own-levels',
    summary: 'List the levels that one has shared, the newest first',
    answer: z.array(sharedLevelSchema),
  },
  shareLevel: {
    method: 'post',
    path: '/api/match3/own-levels',
    summary: "Share a level of one's own",
    description:
      'The moves must win it on the board of this seed. It becomes a challenge on that board.',
    body: sharingSchema,
    answer: z.object({ id: z.uuid() }),
    refusals: [refusals.storage_full, invalid_plan, not_won, too_many_shared, ...MOVE_REFUSALS],
    rateLimit: { name: 'match3-own-levels', max: 30, windowSeconds: 600 },
    maxBodyBytes: 64 * 1024,
  },
  withdrawLevel: {
    method: 'delete',
    path: '/api/match3/own-levels/{id}',
    summary: 'Stop sharing a level',
    params: uuidParams,
    answer: emptyObject,
  },
  reportLevel: {
    method: 'post',
    path: '/api/match3/own-levels/{id}/reports',
    summary: "Report another player's level to the admins",
    params: uuidParams,
    body: z.object({ note: noteField.optional() }),
    answer: emptyObject,
    rateLimit: REPORT_LIMIT,
    refusals: [refusals.storage_full],
  },
} as const satisfies RouteTable;

export const galleryRoutes = {
  gallery: {
    method: 'get',
    path: '/api/match3/gallery',
    summary: "List the players' levels that their authors show in public",
    description: '`easiest` and `hardest` go by the share of first attempts that were won.',
    query: z.object({ order: galleryOrderField.default('new'), page: pageField.describe('Of 12') }),
    answer: z.object({ levels: z.array(galleryLevelSchema), hasMore: z.boolean() }),
  },
  setListed: {
    method: 'post',
    path: '/api/match3/own-levels/{id}/listing',
    summary: "Show a level of one's own in the gallery, or take it out",
    params: uuidParams,
    body: z.object({ isListed: z.boolean() }),
    answer: emptyObject,
  },
  setLiked: {
    method: 'post',
    path: '/api/match3/own-levels/{id}/like',
    summary: "Like another player's level that one has played, or take that back",
    params: uuidParams,
    body: z.object({ isLiked: z.boolean() }),
    answer: emptyObject,
    refusals: [not_played],
  },
} as const satisfies RouteTable;

export const match3EditorRoutes = { ...match3AdminRoutes, ...ownLevelRoutes, ...galleryRoutes };
