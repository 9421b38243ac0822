// The shapes that travel between server, page and browser storage.
import * as z from 'zod';
import { ROLES, THEMES } from './content/design';
import { BOOSTERS, MAX_BOOSTS } from './rules/boosters';
import { MAX_MOVES } from './rules/level';
import { COLOURS, EVENTS, OBSTACLES, OPERATORS, SPECIALS, TOTALS } from './rules/objectives';

// Zod would otherwise try `new Function`, which the content security policy forbids.
z.config({ jitless: true });

const list = <Item extends z.ZodType>(item: Item) => z.readonly(z.array(item));

export const textsShape = z.object({ de: z.string(), en: z.string() });
const placeShape = z.object({ x: z.int(), y: z.int() });
const bound = { operator: z.enum(OPERATORS), target: z.int(), description: z.optional(textsShape) };

const at = z.optional(z.number().min(0));
const moveShape = z.object({ from: placeShape, to: placeShape, at });
const boostShape = z.object({ booster: z.enum(BOOSTERS), cell: z.optional(placeShape), at });

export const movesShape = z.readonly(z.array(moveShape).max(MAX_MOVES));
const actionShape = z.union([boostShape, moveShape]);
const actionsShape = list(actionShape);
/** For requests. Each field is checked on its own first, so that an error names the wrong one. */
export const actionsField = z.readonly(
  z
    .array(moveShape.extend(boostShape.shape).partial().pipe(actionShape))
    .max(MAX_MOVES + MAX_BOOSTS),
);

export const stockShape = z.object({
  hammer: z.int(),
  shuffle: z.int(),
  bomb: z.int(),
  moves: z.int(),
});
export const formulaShape = z.object({
  name: textsShape,
  terms: list(z.object({ event: z.enum(EVENTS), weight: z.int() })),
});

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
        z.object({
          type: z.literal('composed'),
          subject: z.null(),
          formula: formulaShape,
          ...bound,
        }),
      ]),
    ),
    starScores: z.readonly(z.tuple([z.int(), z.int()])),
    tracks: z.optional(list(z.string())),
    fuse: z.optional(z.int()),
    hasFireflies: z.optional(z.boolean()),
    isGenerous: z.optional(z.boolean()),
  }),
});

const levelHomeShape = z.object({
  campaignId: z.int(),
  levelId: z.int(),
  nextLevelId: z.nullable(z.int()),
  /** Missing once the campaign has been withdrawn. */
  campaign: z.optional(z.object({ name: textsShape, levelCount: z.int() })),
  /** What this attempt may use in all: the stock, and what it has taken from that already. */
  boosters: z.optional(stockShape),
});

export const attemptShape = z.object({
  attemptId: z.string(),
  seed: z.int(),
  rulesVersion: z.int(),
  stage: stageShape,
  moves: actionsShape,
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
