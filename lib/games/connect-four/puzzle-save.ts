import * as z from 'zod/mini';
import type { SaveFormat } from '@/lib/platform/saves/envelope';
import { RULES_VERSION } from './rules/version';

const progressSchema = z.object({ solved: z.array(z.int().check(z.gte(1))) });

/** `solved` holds the numbers of the puzzles that were solved without seeing the solution. */
export type PuzzleProgress = z.infer<typeof progressSchema>;

export const puzzleSave: SaveFormat<PuzzleProgress> = {
  game: 'connect-four',
  slot: 'puzzles',
  version: 1,
  parse: (state) => progressSchema.safeParse(state).data,
  rulesVersion: RULES_VERSION,
  merge: (_base, mine, theirs) => withSolved(mine, theirs.solved),
  runOf: () => null,
};

export function withSolved(progress: PuzzleProgress | undefined, numbers: readonly number[]) {
  return { solved: [...new Set([...(progress?.solved ?? []), ...numbers])].sort((a, b) => a - b) };
}
