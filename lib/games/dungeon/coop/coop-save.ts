import * as z from 'zod/mini';
import type { SaveFormat } from '@/lib/platform/saves/envelope';
import type { Difficulty } from '../content/difficulties';
import { startRun, withFloorRestarted } from '../rules/run';
import { type Profile, RULES_VERSION, type Run } from '../rules/state';
import { runSchema } from '../run-schema';
import { type Base, baseSchema } from './accounts';

/** Indexes into a run's heroes. */
export const HOST = 0;
export const GUEST = 1;

/** A player's list of rooms has no more than this. */
export const ROOMS_LISTED = 50;

/** All that a room's host keeps. */
export interface CoopSave {
  readonly run: Run;
  /** By hero: what each would own without this room. */
  readonly bases: Base[];
}

export const coopSaveSchema = z.object({ run: runSchema, bases: z.array(baseSchema) });

export function coopSaveFormat(roomId: string): SaveFormat<CoopSave> {
  return {
    game: 'dungeon',
    slot: `coop-${roomId}`,
    version: 2,
    parse: (state) => coopSaveSchema.safeParse(state).data,
    rulesVersion: RULES_VERSION,
    adapt: (coopSave) => ({ ...coopSave, run: withFloorRestarted(coopSave.run) }),
    merge: (_base, mine) => mine,
    runOf: (coopSave) => coopSave,
  };
}

export function newCoopSave(
  seed: number,
  difficulty: Difficulty,
  pvp: boolean,
  profile: Profile,
): CoopSave {
  return { run: { ...startRun(seed, difficulty, [profile]).run, pvp }, bases: [] };
}
