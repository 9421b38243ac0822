import * as z from 'zod/mini';
import type { SaveFormat } from '@/lib/platform/saves/envelope';
import { RULES_VERSION } from './rules/version';

const numbers = z.array(z.int().check(z.gte(1)));

const progressSchema = z.object({
  /** Without seeing the solution, at any try. */
  solved: numbers,
  /** The first tries, from which the rating is worked out. */
  passed: numbers,
  failed: numbers,
  /** The most puzzles solved in one rush. */
  bestRush: z.int().check(z.gte(0)),
});

export type PuzzleProgress = z.infer<typeof progressSchema>;

export const NO_PROGRESS: PuzzleProgress = { solved: [], passed: [], failed: [], bestRush: 0 };

/** Format 1 did not note how many tries a puzzle took, so its puzzles are not rated yet. */
function fromFormat1(state: unknown): PuzzleProgress | undefined {
  const old = z.object({ solved: numbers }).safeParse(state).data;
  return old && { ...NO_PROGRESS, ...old };
}

export const puzzleSave: SaveFormat<PuzzleProgress> = {
  game: 'connect-four',
  slot: 'puzzles',
  version: 2,
  parse: (state, version) =>
    version === 1 ? fromFormat1(state) : progressSchema.safeParse(state).data,
  rulesVersion: RULES_VERSION,
  merge: (_base, mine, theirs) => withProgress(mine, theirs),
  runOf: () => null,
};

export function withProgress(
  progress = NO_PROGRESS,
  more: Partial<PuzzleProgress> = {},
): PuzzleProgress {
  const joined = (set: 'solved' | 'passed' | 'failed') =>
    [...new Set([...progress[set], ...(more[set] ?? [])])].sort((a, b) => a - b);
  return {
    solved: joined('solved'),
    passed: joined('passed'),
    failed: joined('failed'),
    bestRush: Math.max(progress.bestRush, more.bestRush ?? 0),
  };
}
