// Lengths are in tiles, times in seconds, angles in radians, and speeds in tiles per second.

export const SHOT_LOOKS = ['arrow', 'spore', 'web', 'frost', 'fire', 'hex'] as const;
export type ShotLook = (typeof SHOT_LOOKS)[number];

export interface Volley {
  readonly kind: 'volley';
  readonly look: ShotLook;
  readonly speed: number;
  readonly count: number;
  /** Between neighbouring shots. Without it they fly all round. */
  readonly gap?: number;
  /** Instead of fanning out, they fly side by side this far apart, with an opening in each wave. */
  readonly abreast?: number;
  /** Fired this often, `pause` apart, each time turned by `turn`. */
  readonly waves?: number;
  readonly pause?: number;
  readonly turn?: number;
}

/**
 * Under the attacker; on and about the target; in a row towards it; in four such rows; or in a
 * ring that shuts the target in.
 */
type BlastPattern = 'self' | 'target' | 'row' | 'cross' | 'ring';

export type Move =
  | Volley
  | { readonly kind: 'swipe'; readonly reach: number; readonly arc: number }
  | { readonly kind: 'charge'; readonly speed: number; readonly seconds: number }
  /** Marks circles that burst after `fuse`. */
  | {
      readonly kind: 'blast';
      readonly at: BlastPattern;
      readonly radius: number;
      readonly count: number;
      readonly fuse: number;
    }
  /** Marks the circle under the target, and comes up there as it bursts. */
  | { readonly kind: 'burrow'; readonly radius: number; readonly fuse: number }
  | { readonly kind: 'detonate'; readonly radius: number }
  | { readonly kind: 'summon'; readonly count: number }
  | { readonly kind: 'mend'; readonly radius: number }
  | { readonly kind: 'blink' };

export interface Attack {
  readonly move: Move;
  /** Begun only this near to the target, with a clear line. */
  readonly within: number;
  /** The announcement. The aim is fixed when it begins, so a step aside escapes. */
  readonly windup: number;
  /** Until the next attack. */
  readonly rest: number;
}

export function attack(within: number, windup: number, rest: number, move: Move): Attack {
  return { within, windup, rest, move };
}

export const swipe = (reach: number, arc: number): Move => ({ kind: 'swipe', reach, arc });
export const charge = (speed: number, seconds: number): Move => ({
  kind: 'charge',
  speed,
  seconds,
});
export const summon = (count: number): Move => ({ kind: 'summon', count });

export function volley(
  look: ShotLook,
  speed: number,
  count: number,
  more: Partial<Volley> = {},
): Move {
  return { kind: 'volley', look, speed, count, ...more };
}

export function blast(at: BlastPattern, radius: number, count: number, fuse: number): Move {
  return { kind: 'blast', at, radius, count, fuse };
}
