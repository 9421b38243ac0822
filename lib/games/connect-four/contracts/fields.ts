import * as z from 'zod';
import { MAX_SIDE, MIN_SIDE } from '../rules/board';

// A union, because the OpenAPI generator keeps only the first value of `z.literal([1, 2])`.
export const tagField = z.union([z.literal(1), z.literal(2)]);

const sideField = z.int().min(MIN_SIDE).max(MAX_SIDE);
export const sizeField = z.object({ x: sideField, y: sideField });

export const gameParams = z.object({ id: z.uuid() });

export const timeControlField = z.object({
  initialSeconds: z.int().min(5).max(3600),
  incrementSeconds: z.int().min(0).max(60).describe('Added after each move'),
});

export const termsFields = {
  rated: z.boolean(),
  public: z.boolean(),
  timeControl: timeControlField.nullable(),
};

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
