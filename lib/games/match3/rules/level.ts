import { min } from '@/lib/engine/math';
import { highestOf, type Objective, UNBOUNDED } from './objectives';

export const MIN_SIDE = 5;
export const MAX_SIDE = 10;
export const MIN_GEM_KINDS = 4;
/** Ends every level, so that a replay's cost is bounded. */
export const MAX_MOVES = 500;
/** The percentiles of the bot's winning scores that are meant to earn two and three stars. */
export const STAR_PERCENTILES = [35, 75] as const;

export const MIN_FUSE = 3;
export const MAX_FUSE = 30;
export const USUAL_FUSE = 10;

/** With a seed and the moves, this decides a whole attempt. */
export interface Level {
  /** Rows from the top, one sign per cell; `board.ts` has the legend. */
  readonly layout: readonly string[];
  /** How many of `COLOURS` are in play, from the first on. */
  readonly gemKinds: number;
  readonly moveLimit: number | null;
  /** In seconds. */
  readonly timeLimit: number | null;
  readonly objectives: readonly Objective[];
  /** The scores for the second and third star. Any win earns the first. */
  readonly starScores: readonly [number, number];
  /** Conveyors and portals, in rows like the layout's; `tracks.ts` has the legend. */
  readonly tracks?: readonly string[];
  /** The moves until dynamite goes off; `USUAL_FUSE` unless given. */
  readonly fuse?: number;
  /** A 2×2 square is a match, and leaves a firefly. */
  readonly hasFireflies?: boolean;
  /** The opening board has a swap that makes a special gem and is sure to cascade. */
  readonly isGenerous?: boolean;
}

/** The most moves or seconds that limit and constraints allow, or null if nothing bounds them. */
export function allowanceOf(level: Level, type: 'moves' | 'time'): number | null {
  const limit = type === 'moves' ? level.moveLimit : level.timeLimit;
  const bounds = level.objectives.filter((objective) => objective.type === type).map(highestOf);
  const allowance = min(limit ?? UNBOUNDED, ...bounds);
  return allowance < UNBOUNDED ? allowance : null;
}

/** Whether moves must say when they were made. */
export function isTimed({ timeLimit, objectives }: Level): boolean {
  return timeLimit !== null || objectives.some(({ type }) => type === 'time');
}

export function starsFor({ starScores }: Level, score: number): number {
  return 1 + starScores.filter((needed) => score >= needed).length;
}

type Features = Pick<Level, 'tracks' | 'fuse' | 'hasFireflies' | 'isGenerous'>;

/** Only the optional fields that are in use, so that equal levels are written the same. */
export function featuresOf({
  tracks,
  fuse,
  hasFireflies,
  isGenerous,
}: { readonly [Field in keyof Features]?: Features[Field] | null }): Features {
  return {
    ...(tracks?.some((row) => /[^.]/.test(row)) && { tracks }),
    ...(fuse && { fuse }),
    ...(hasFireflies && { hasFireflies }),
    ...(isGenerous && { isGenerous }),
  };
}
