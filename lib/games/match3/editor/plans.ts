// What the editor makes: levels and campaigns, as routes take them and files hold them.
import * as z from 'zod';
import { cleanNote } from '@/lib/platform/typed-text';
import {
  DIFFICULTIES,
  NO_TEXTS,
  ROLES,
  type Role,
  type Stage,
  type Texts,
  THEMES,
  type Theme,
} from '../content/design';
import {
  featuresOf,
  type Level,
  MAX_FUSE,
  MAX_MOVES,
  MAX_SIDE,
  MIN_FUSE,
  MIN_GEM_KINDS,
  MIN_SIDE,
} from '../rules/level';
import {
  COLOURS,
  EVENTS,
  measureOf,
  OBSTACLES,
  OPERATORS,
  SPECIALS,
  TOTALS,
} from '../rules/objectives';

// Zod would otherwise try `new Function`, which the edge and the content security policy forbid.
z.config({ jitless: true });

export const MAX_TITLE_LENGTH = 40;
export const MAX_DESCRIPTION_LENGTH = 160;
export const MAX_WORDING_LENGTH = 80;
export const MAX_LEVELS = 100;
export const MAX_OBJECTIVES = 4;
export const MAX_TERMS = 6;
export const MAX_WEIGHT = 100;
export const MAX_OBJECTIVE_TYPES = 50;
export const MIN_SECONDS = 5;
export const MAX_SECONDS = 900;
export const MAX_TARGET = 9_999_999;
export const MAX_FILE_BYTES = 512 * 1024;

export const FILE_VERSION = 1;
export const LEVEL_FORMAT = 'spielkiste.match3.level';
export const CAMPAIGN_FORMAT = 'spielkiste.match3.campaign';

export interface LevelPlan extends Level {
  readonly name: Texts;
  readonly role: Role;
}

function textsField(maxLength: number) {
  const text = z.string().overwrite(cleanNote).max(maxLength).default('');
  return z.strictObject({ de: text, en: text });
}

const amountField = z.int().min(0).max(MAX_TARGET);

const bound = {
  operator: z.enum(OPERATORS),
  target: amountField,
  description: textsField(MAX_WORDING_LENGTH).optional(),
};

export const formulaField = z.strictObject({
  name: textsField(MAX_TITLE_LENGTH),
  terms: z
    .array(
      z.strictObject({ event: z.enum(EVENTS), weight: z.int().min(1).max(MAX_WEIGHT).default(1) }),
    )
    .min(1)
    .max(MAX_TERMS)
    .readonly(),
});

const rowsField = z
  .array(z.string().trim().min(MIN_SIDE).max(MAX_SIDE))
  .min(MIN_SIDE)
  .max(MAX_SIDE)
  .readonly();

const objectiveField = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(TOTALS), subject: z.null().default(null), ...bound }),
  z.strictObject({ type: z.literal('collect'), subject: z.enum(COLOURS), ...bound }),
  z.strictObject({ type: z.literal('clear'), subject: z.enum(OBSTACLES), ...bound }),
  z.strictObject({ type: z.literal('fire'), subject: z.enum(SPECIALS), ...bound }),
  z.strictObject({
    type: z.literal('composed'),
    subject: z.null().default(null),
    formula: formulaField,
    ...bound,
  }),
]);

/** Strict, so that a misspelt field is named instead of dropped. `faults.ts` checks the rest. */
export const planShape = z.strictObject({
  name: textsField(MAX_TITLE_LENGTH),
  role: z.enum(ROLES).default('normal'),
  layout: rowsField,
  gemKinds: z.int().min(MIN_GEM_KINDS).max(COLOURS.length),
  moveLimit: z.int().min(1).max(MAX_MOVES).nullable().default(null),
  timeLimit: z.int().min(MIN_SECONDS).max(MAX_SECONDS).nullable().default(null).describe('Seconds'),
  objectives: z.array(objectiveField).max(MAX_OBJECTIVES).readonly(),
  starScores: z.tuple([amountField, amountField]).readonly(),
  tracks: rowsField.optional().describe('Conveyors and portals'),
  fuse: z.int().min(MIN_FUSE).max(MAX_FUSE).optional().describe('Moves until dynamite goes off'),
  hasFireflies: z.boolean().optional(),
  isGenerous: z.boolean().optional(),
});

export const detailsShape = z.strictObject({
  name: textsField(MAX_TITLE_LENGTH),
  description: textsField(MAX_DESCRIPTION_LENGTH).default(NO_TEXTS),
  theme: z.enum(THEMES),
  difficulty: z.enum(DIFFICULTIES).optional(),
});

export const levelFileShape = z.strictObject({
  format: z.literal(LEVEL_FORMAT),
  version: z.literal(FILE_VERSION),
  ...planShape.shape,
});

export const campaignFileShape = z.strictObject({
  format: z.literal(CAMPAIGN_FORMAT),
  version: z.literal(FILE_VERSION),
  ...detailsShape.shape,
  levels: z.array(planShape).max(MAX_LEVELS),
});

export type CampaignDetails = z.infer<typeof detailsShape>;
export type CampaignFile = z.infer<typeof campaignFileShape>;

/** Without whatever else the object holds, and with its fields in the files' order. */
export function planOf(plan: LevelPlan): LevelPlan {
  const { name, role, layout, gemKinds, moveLimit, timeLimit, objectives, starScores } = plan;
  return {
    name,
    role,
    layout,
    gemKinds,
    moveLimit,
    timeLimit,
    objectives,
    starScores,
    ...featuresOf(plan),
  };
}

/** Only what the rules read. */
export function rulesOf(plan: LevelPlan): Level {
  const { name, role, ...level } = planOf(plan);
  return level;
}

/** Equal for two levels on which the same moves end the same way, whatever their names and stars. */
export function outcomeKey(level: Level): string {
  const { layout, gemKinds, moveLimit, timeLimit, objectives } = level;
  const goals = objectives.map((objective) => {
    const { type, subject, operator, target } = objective;
    return [type, type === 'composed' ? measureOf(objective) : subject, operator, target];
  });
  const features = Object.entries(featuresOf(level));
  return JSON.stringify([layout, gemKinds, moveLimit, timeLimit, goals, ...features]);
}

/** A level outside any campaign. */
export function stageOf(plan: LevelPlan, theme: Theme): Stage {
  return { name: plan.name, number: 1, theme, role: plan.role, level: rulesOf(plan) };
}

export function levelFileOf(plan: LevelPlan): z.infer<typeof levelFileShape> {
  return { format: LEVEL_FORMAT, version: FILE_VERSION, ...planOf(plan) };
}

export function campaignFileOf(
  { name, description, theme, difficulty }: CampaignDetails,
  levels: readonly LevelPlan[],
): CampaignFile {
  const header = { format: CAMPAIGN_FORMAT, version: FILE_VERSION } as const;
  return { ...header, name, description, theme, difficulty, levels: levels.map(planOf) };
}
