import * as z from 'zod';
import { emptyObject, gameNameField, millisField } from '../api/fields';
import type { RouteTable } from '../api/route';
import { BADGES } from '../progress/definitions';

const achievementSchema = z.object({
  game: gameNameField,
  name: z.string(),
  title: z.string(),
  text: z.string(),
  badge: z.enum(BADGES),
});

export const gameProgressSchema = z
  .object({
    game: gameNameField,
    plays: z.int(),
    playedMs: z.number(),
    page: z.object({ href: z.string(), label: z.string() }).nullable(),
    figures: z.array(
      z.object({
        name: z.string(),
        label: z.string(),
        value: z.number().nullable(),
        outOf: z.number().nullable(),
      }),
    ),
    achievements: z.array(
      achievementSchema.extend({
        value: z.number(),
        target: z.number(),
        earnedAt: millisField.nullable(),
      }),
    ),
  })
  .meta({ id: 'GameProgress' });

const profileSchema = z.object({
  games: z.array(gameProgressSchema),
  setAside: z
    .array(
      z.object({
        game: gameNameField,
        slot: z.string(),
        revision: z.int(),
        updatedAt: millisField,
        playedAt: millisField.nullable(),
        description: z.string().nullable().describe('Null for a save that the game cannot read'),
      }),
    )
    .describe('Saves that clashed with another'),
});

export type EarnedAchievement = z.infer<typeof achievementSchema>;
export type GameProgress = z.infer<typeof gameProgressSchema>;
export type Profile = z.infer<typeof profileSchema>;

export const profileRoutes = {
  profile: {
    method: 'get',
    path: '/api/profile',
    summary: 'Read your figures and achievements in every game',
    answer: profileSchema,
  },
  news: {
    method: 'post',
    path: '/api/profile/news',
    summary: 'Collect the achievements that you have not been told of',
    description: 'Worth asking after an answer with the header `X-News`.',
    body: emptyObject,
    answer: z.object({ achievements: z.array(achievementSchema) }),
  },
} as const satisfies RouteTable;
