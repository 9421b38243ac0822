import * as z from 'zod';
import { emptyObject, millisField } from '@/lib/platform/api/fields';
import { defineRefusals, refusals } from '@/lib/platform/api/refusal';
import type { RouteTable } from '@/lib/platform/api/route';
import { friendsQuery, leaderboardOf } from '@/lib/platform/leaderboards/contract';
import { dayField } from '@/lib/platform/runs/contract';
import { DIFFICULTIES, ROLES, THEMES, type Theme } from './content/design';
import de from './messages/de.json';
import en from './messages/en.json';
import { BOOSTERS } from './rules/boosters';
import { OBJECTIVE_TYPES, OPERATORS } from './rules/objectives';
import type { CellState } from './rules/race';
import { actionsField, attemptShape, formulaShape, stageShape, stockShape } from './shapes';

export const match3Refusals = defineRefusals(
  {
    illegal_move: 400,
    illegal_boost: 400,
    boosters_barred: 400,
    booster_missing: 409,
    move_after_end: 400,
    move_without_time: 400,
    move_too_soon: 400,
    move_too_late: 400,
    time_ahead: 400,
    other_rules: 409,
    attempt_moved_on: 409,
    level_locked: 403,
    challenge_closed: 409,
    board_closed: 409,
    attempt_unfinished: 409,
    attempt_boosted: 409,
    chest_locked: 403,
  },
  { de: de.refusals, en: en.refusals },
);

const {
  level_locked,
  challenge_closed,
  board_closed,
  attempt_unfinished,
  attempt_boosted,
  chest_locked,
  ...moveRefusals
} = match3Refusals;
export const MOVE_REFUSALS = Object.values(moveRefusals);

/** Within Postgres's `integer`. */
export const serialField = z
  .int()
  .min(1)
  .max(2 ** 31 - 1);
const serialParam = z
  .string()
  .regex(/^[1-9]\d{0,8}$/)
  .transform(Number);
export const campaignParams = z.object({ id: serialParam });
export const levelParams = campaignParams.extend({ levelId: serialParam });
export const uuidParams = z.object({ id: z.uuid() });

export const pageField = z.coerce.number().int().min(1).max(10_000).default(1);

const campaignSummary = z.object({
  id: z.int(),
  name: z.string(),
  description: z.string(),
  theme: z.enum(THEMES),
  difficulty: z.enum(DIFFICULTIES),
});

const campaignSchema = campaignSummary.extend({
  levels: z.array(
    z.object({
      id: z.int(),
      name: z.string(),
      role: z.enum(ROLES),
      width: z.int(),
      height: z.int(),
      moveLimit: z.int().nullable(),
      timeLimit: z.int().nullable().describe('Seconds'),
      objectives: z.array(
        z.object({
          type: z.enum(OBJECTIVE_TYPES),
          subject: z.string().nullable().describe('The colour, obstacle or special gem'),
          formula: formulaShape.optional().describe('What a composed objective adds up'),
          operator: z.enum(OPERATORS),
          target: z.int(),
          description: z.string(),
        }),
      ),
    }),
  ),
});

const totals = { totalScore: z.int(), totalStars: z.int(), levelsCompleted: z.int() };

const chestSchema = z.object({
  number: z.int().describe('From 1; each stands after five levels'),
  stars: z.int().describe('Earned in those five'),
  state: z.enum(['locked', 'ready', 'opened']),
  contents: stockShape,
});

const overviewSchema = z.array(campaignSummary.extend({ levelCount: z.int(), ...totals }));

const boostersSchema = z.object({
  stock: stockShape,
  winStreak: z.int().describe('Levels won for the first time since the last loss'),
  dayStreak: z.int().describe("The streak of the site's dailies"),
  gifts: stockShape.describe('For days of that streak, and not collected yet'),
});

const progressSchema = z.object({
  ...totals,
  chests: z.array(chestSchema),
  levels: z.array(
    z.object({
      levelId: z.int(),
      attempts: z.int(),
      wins: z.int(),
      stars: z.int(),
      bestScore: z.int().describe('Without boosters, like the fewest moves'),
      scoreRemovedAt: millisField.nullable().describe('When an admin last removed the best score'),
      fewestMoves: z.int().nullable(),
    }),
  ),
});

const leaderboardSchema = leaderboardOf({ totalScore: z.int(), totalStars: z.int() });

const standingsSchema = leaderboardOf({
  attemptId: z.uuid(),
  score: z.int(),
  moveCount: z.int(),
  isCompleted: z.boolean(),
  isFinished: z.boolean(),
});

const challengeSchema = z.object({
  id: z.uuid(),
  endsAt: millisField.nullable().describe('Only a daily challenge ends'),
  isClosed: z.boolean().describe('It has ended: attempts can be handed in, but none started'),
  unfinishedDailyId: z
    .uuid()
    .nullable()
    .describe("With today's challenge: yesterday's, if one's ranked attempt at it is still open"),
  creator: z.string().nullable(),
  isMine: z.boolean(),
  authorScore: z.int().nullable().describe("Only a player's own level has one"),
  isListed: z.boolean().describe('In the gallery'),
  likes: z.int(),
  isLiked: z.boolean(),
  stage: stageShape,
  ...standingsSchema.shape,
});

const outlookSchema = z.object({
  nextLevelId: z.int().nullable().describe('Null after the last level, or if the next is locked'),
  isCampaignFinished: z
    .boolean()
    .describe('All its levels are won, and this one is the last or was won for the first time'),
  chest: chestSchema.nullable().describe("This level's, if it is ready to open"),
  winStreak: z.int().nullable().describe('If this level was won for the first time'),
  gift: z.enum(BOOSTERS).nullable().describe('What that streak has just given'),
});

const statsSchema = z.object({
  ...totals,
  campaignsCompleted: z.int(),
  threeStarLevels: z.int(),
  attempts: z.int(),
  wins: z.int(),
  bestScore: z.int(),
  dailiesPlayed: z.int(),
  campaigns: z.array(z.object({ campaignId: z.int(), levelCount: z.int(), ...totals })),
});

export type CampaignSummary = z.infer<typeof campaignSummary>;
export type Campaign = z.infer<typeof campaignSchema>;
export type Progress = z.infer<typeof progressSchema>;
export type Leaderboard = z.infer<typeof leaderboardSchema>;
export type Standing = Challenge['entries'][number];
/** The data of a challenge channel's `StandingChanged` event. */
export type StandingChange = Omit<Standing, 'rank' | 'isMe'>;
export type Challenge = z.infer<typeof challengeSchema>;
/** The `data` of a live board in a party's race. */
export interface RaceBoard {
  readonly theme: Theme;
  readonly layout: readonly string[];
  readonly tracks?: readonly string[];
  readonly cells: readonly CellState[];
}
export type Overview = z.infer<typeof overviewSchema>;
export type Boosters = z.infer<typeof boostersSchema>;
export type Outlook = z.infer<typeof outlookSchema>;
export type Stats = z.infer<typeof statsSchema>;

const starting = {
  method: 'post',
  body: z.object({
    resume: z.boolean().optional().describe('Take up the last attempt instead, if it is open'),
  }),
  answer: attemptShape,
  rateLimit: { name: 'match3-attempts', max: 120, windowSeconds: 60 },
} as const;

const replaying = {
  method: 'post',
  refusals: [refusals.not_found, ...MOVE_REFUSALS],
  maxBodyBytes: 64 * 1024,
} as const;

const finishing = {
  ...replaying,
  description:
    'The server replays the moves; too few give the attempt up. The first accepted result stands. Cells count from 0 at the top left. In a timed level each move needs `at`, its playing time in milliseconds. In a campaign, a booster stands among the moves, and is taken from the stock once.',
  body: z.object({ attemptId: z.string().max(64), moves: actionsField }),
  answer: z.object({ completed: z.boolean(), score: z.int(), stars: z.int() }),
} as const;

export const match3Routes = {
  campaigns: {
    method: 'get',
    path: '/api/match3/campaigns',
    summary: 'List the active campaigns, in order',
    answer: z.array(campaignSummary),
  },
  campaign: {
    method: 'get',
    path: '/api/match3/campaigns/{id}',
    summary: 'Read a campaign with its levels',
    params: campaignParams,
    answer: campaignSchema,
  },
  progress: {
    method: 'get',
    path: '/api/match3/campaigns/{id}/progress',
    summary: "Read one's totals, and the best values of the levels attempted",
    params: campaignParams,
    answer: progressSchema,
  },
  leaderboard: {
    method: 'get',
    path: '/api/match3/campaigns/{id}/leaderboard',
    summary: "Read a campaign's best players and one's own rank",
    params: campaignParams,
    query: friendsQuery,
    answer: leaderboardSchema,
  },
  stats: {
    method: 'get',
    path: '/api/match3/stats',
    summary: "Read one's figures over all campaigns",
    answer: statsSchema,
  },
  overview: {
    method: 'get',
    path: '/api/match3/overview',
    summary: "List the active campaigns with one's totals in each",
    answer: overviewSchema,
  },
  boosters: {
    method: 'get',
    path: '/api/match3/boosters',
    summary: "Read one's stock of boosters, and the streaks that add to it",
    answer: boostersSchema,
  },
  collectGifts: {
    method: 'post',
    path: '/api/match3/gifts',
    summary: 'Add the gifts for the daily streak to the stock',
    body: emptyObject,
    answer: boostersSchema,
  },
  openChest: {
    method: 'post',
    path: '/api/match3/campaigns/{id}/chests/{number}',
    summary: "Add a chest's boosters to the stock, unless it has been opened before",
    params: campaignParams.extend({ number: serialParam }),
    body: emptyObject,
    answer: chestSchema,
    refusals: [chest_locked],
  },
  current: {
    method: 'get',
    path: '/api/match3/current',
    summary: 'Find the level to play now',
    description: 'The one last opened if its attempt is open, or else the next one not yet won.',
    answer: z.object({ campaignId: z.int(), levelId: z.int() }),
    refusals: [refusals.not_found],
  },
  startLevel: {
    ...starting,
    path: '/api/match3/campaigns/{id}/levels/{levelId}/attempts',
    summary: 'Start and count an attempt at a level',
    params: levelParams,
    refusals: [refusals.storage_full, level_locked],
  },
  finishLevel: {
    ...finishing,
    path: '/api/match3/campaigns/{id}/levels/{levelId}/progress',
    summary: 'Hand in an attempt at a level',
    params: levelParams,
  },
  outlook: {
    method: 'get',
    path: '/api/match3/campaigns/{id}/levels/{levelId}/outlook',
    summary: 'Find what follows a level, in the order that its campaign has now',
    params: levelParams,
    answer: outlookSchema,
  },
  reportMoves: {
    ...replaying,
    path: '/api/match3/attempts/{id}/moves',
    summary: 'Report the moves so far',
    description:
      'Another device continues from them, and the other players of a shared challenge hear the score. A list no longer than the last is ignored.',
    params: uuidParams,
    body: z.object({ moves: actionsField }),
    answer: emptyObject,
  },
  daily: {
    method: 'get',
    path: '/api/match3/daily',
    summary: 'Read the challenge of this UTC day',
    query: friendsQuery.extend({ day: dayField.optional().describe('An earlier day') }),
    answer: challengeSchema,
    refusals: [refusals.not_found],
  },
  listChallenges: {
    method: 'get',
    path: '/api/match3/challenges',
    summary: 'List the shared challenges and levels that you have made or played',
    query: z.object({
      page: pageField.describe('Of 30, the newest first'),
    }),
    answer: z.object({
      challenges: z.array(
        z.object({
          id: z.uuid(),
          name: stageShape.shape.name,
          creator: z.string().nullable(),
          isMine: z.boolean(),
          isOwnLevel: z.boolean(),
          players: z.int(),
          createdAt: millisField,
        }),
      ),
      hasMore: z.boolean(),
    }),
  },
  createChallenge: {
    method: 'post',
    path: '/api/match3/challenges',
    summary: 'Make a challenge to share',
    description:
      "From a finished attempt at a level, which becomes its creator's entry, or a new board of an unlocked level.",
    body: z.union([
      z.object({ attemptId: z.uuid() }),
      z.object({ campaignId: serialField, levelId: serialField }),
    ]),
    answer: z.object({ id: z.uuid() }),
    refusals: [
      refusals.storage_full,
      refusals.not_found,
      level_locked,
      attempt_unfinished,
      attempt_boosted,
    ],
    rateLimit: { name: 'match3-challenges', max: 60, windowSeconds: 600 },
  },
  challenge: {
    method: 'get',
    path: '/api/match3/challenges/{id}',
    summary: 'Read a challenge and its standings',
    params: uuidParams,
    query: friendsQuery,
    answer: challengeSchema,
    refusals: [refusals.blocked_by_you],
  },
  startChallenge: {
    ...starting,
    path: '/api/match3/challenges/{id}/attempts',
    summary: 'Start an attempt at a challenge; only the first ranks',
    params: uuidParams,
    refusals: [refusals.storage_full, refusals.blocked_by_you, challenge_closed, board_closed],
  },
  finishChallenge: {
    ...finishing,
    path: '/api/match3/challenges/{id}/progress',
    summary: 'Hand in an attempt at a challenge',
    params: uuidParams,
  },
} as const satisfies RouteTable;
