// The shapes that travel between server, page and browser storage.
import * as z from 'zod';
import { ROLES, THEMES } from './content/design';
import { MAX_MOVES } from './rules/level';
import { COLOURS, OBSTACLES, OPERATORS, SPECIALS, TOTALS } from './rules/objectives';

// Zod would otherwise try `new Function`, which the content security policy forbids.
z.config({ jitless: true });

const list = <Item extends z.ZodType>(item: Item) => z.readonly(z.array(item));

export const textsShape = z.object({ de: z.string(), en: z.string() });
const placeShape = z.object({ x: z.int(), y: z.int() });
const bound = { operator: z.enum(OPERATORS), target: z.int(), description: z.optional(textsShape) };

export const movesShape = z.readonly(
  z
    .array(z.object({ from: placeShape, to: placeShape, at: z.optional(z.number().min(0)) }))
    .max(MAX_MOVES),
);

export const stageShape = z.object({
  name: textsShape,
  number: z.int(),
  theme: z.enum(THEMES),
  role: z.enum(ROLES),
  level: z.object({
    layout: list(z.string()),
    gemKinds: z.int(),
    moveLimit: z.nullable(z.int()),
    timeLimit: z.nullable(z.int()),
    objectives: list(
      z.union([
        z.object({ type: z.enum(TOTALS), subject: z.null(), ...bound }),
        z.object({ type: z.literal('collect'), subject: z.enum(COLOURS), ...bound }),
        z.object({ type: z.literal('clear'), subject: z.enum(OBSTACLES), ...bound }),
        z.object({ type: z.literal('fire'), subject: z.enum(SPECIALS), ...bound }),
      ]),
    ),
    starScores: z.readonly(z.tuple([z.int(), z.int()])),
  }),
});

const levelHomeShape = z.object({
  campaignId: z.int(),
  levelId: z.int(),
  nextLevelId: z.nullable(z.int()),
});

export const attemptShape = z.object({
  attemptId: z.string(),
  seed: z.int(),
  rulesVersion: z.int(),
  stage: stageShape,
  moves: movesShape,
  home: z.union([
    levelHomeShape,
    z.object({
      challengeId: z.string(),
      isRanked: z.boolean(),
      /** Which board of a party's race it is, from 1. */
      board: z.optional(z.object({ number: z.int(), count: z.int() })),
    }),
  ]),
});

export type Attempt = z.infer<typeof attemptShape>;
export type LevelHome = z.infer<typeof levelHomeShape>;
