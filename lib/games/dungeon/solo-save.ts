import * as z from 'zod/mini';
import type { SaveFormat } from '@/lib/platform/saves/envelope';
import { DIFFICULTY_IDS, type Difficulty } from './content/difficulties';
import type { Profile, Run } from './rules/state';
import { count, profileSchema, runSchema } from './run-schema';

/** Profile and run are written together, so that no reload can keep the one without the other. */
export interface SoloSave {
  readonly profile: Profile;
  /** The last one chosen. */
  readonly difficulty: Difficulty;
  /** The deepest floor reached. */
  readonly records: Readonly<Partial<Record<Difficulty, number>>>;
  /** Null from the moment of death. */
  readonly run: Run | null;
}

const difficulty = z.enum(DIFFICULTY_IDS);

export const saveSchema = z.object({
  profile: profileSchema,
  difficulty,
  records: z.partialRecord(difficulty, count),
  run: z.nullable(runSchema),
});

export const soloSave: SaveFormat<SoloSave> = {
  game: 'dungeon',
  slot: 'solo',
  version: 1,
  parse: (state) => saveSchema.safeParse(state).data,
};
