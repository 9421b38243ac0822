import * as z from 'zod/mini';
import type { SaveFormat } from '@/lib/platform/saves/envelope';
import { CODEX_IDS, type CodexId } from './codex';
import { DIFFICULTY_IDS, type Difficulty } from './content/difficulties';
import { type Tally, tallySchema } from './coop/accounts';
import { mergeGains } from './gains';
import { newProfile, withFloorRestarted } from './rules/run';
import { type Profile, RULES_VERSION, type Run } from './rules/state';
import { count, profileSchema, runSchema } from './run-schema';

/** Profile and run are written together, so that no reload can keep the one without the other. */
export interface SoloSave {
  readonly profile: Profile;
  readonly codex: readonly CodexId[];
  /** The last one chosen. */
  readonly difficulty: Difficulty;
  /** The deepest floor reached. */
  readonly records: Readonly<Partial<Record<Difficulty, number>>>;
  /** The deepest floor reached with a partner. */
  readonly coopRecord?: number;
  /** Null from the moment of death. */
  readonly run: Run | null;
  /** By co-op room: how much of what was gained or spent there is in the profile. */
  readonly booked?: Readonly<Record<string, Tally>>;
}

const difficulty = z.enum(DIFFICULTY_IDS);

export const saveSchema = z.object({
  profile: profileSchema,
  codex: z._default(z.array(z.enum(CODEX_IDS)), () => []),
  difficulty,
  records: z.partialRecord(difficulty, count),
  coopRecord: z.optional(count),
  run: z.nullable(runSchema),
  booked: z.optional(z.record(z.string(), tallySchema)),
});

export const FIRST_SAVE: SoloSave = {
  profile: newProfile(),
  codex: [],
  difficulty: 'easy',
  records: {},
  run: null,
};

export const soloSave: SaveFormat<SoloSave> = {
  game: 'dungeon',
  slot: 'solo',
  version: 2,
  parse: (state) => saveSchema.safeParse(state).data,
  rulesVersion: RULES_VERSION,
  adapt: (save) => ({ ...save, run: save.run && withFloorRestarted(save.run) }),
  merge: mergeGains,
  // The profile that the hero carries is no part of the run.
  runOf: ({ run }) => run && { ...run, heroes: run.heroes.map(({ profile, ...hero }) => hero) },
  countersOf: ({ profile, booked }) => ({
    ...FIRST_SAVE,
    profile: { ...profile, blueprints: [], classes: [] },
    booked,
  }),
  initial: FIRST_SAVE,
};
