import * as z from 'zod';
import { MAX_SIDE, MIN_SIDE } from '../rules/board';
import { POOL_NAMES, TIME_LIMITS } from '../rules/terms';

// A union, because the OpenAPI generator keeps only the first value of `z.literal([1, 2])`.
export const tagField = z.union([z.literal(1), z.literal(2)]);

const sideField = z.int().min(MIN_SIDE).max(MAX_SIDE);
export const sizeField = z.object({ x: sideField, y: sideField });

export const gameParams = z.object({ id: z.uuid() });

const within = ({ min, max }: { min: number; max: number }) => z.int().min(min).max(max);

export const timeControlField = z.object({
  initialSeconds: within(TIME_LIMITS.initialSeconds),
  incrementSeconds: within(TIME_LIMITS.incrementSeconds).describe('Added after each move'),
});

export const daysField = within(TIME_LIMITS.daysPerMove).describe('In place of a clock');

export const poolField = z.enum(POOL_NAMES).describe('30 s + 1 s, 2 min + 2 s or 5 min + 5 s');

export const termsFields = {
  rated: z.boolean(),
  public: z.boolean(),
  timeControl: timeControlField.nullable(),
  daysPerMove: daysField.nullable(),
};

export const recordSchema = z.object({ won: z.int(), drawn: z.int(), lost: z.int() });

export const seatRatingSchema = z.object({
  rating: z.int().describe('Before the game'),
  isProvisional: z.boolean(),
  change: z.int().nullable().describe('Set once the game has been rated'),
});

export const ratingSchema = z.object({
  rating: z.int(),
  deviation: z.int(),
  isProvisional: z.boolean(),
  games: z.int().describe('Rated games played'),
});
