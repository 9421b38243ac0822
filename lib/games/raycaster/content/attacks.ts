import { TURN } from '@/lib/engine/angles';
import { range } from '@/lib/engine/math';

export const MISSILE_TYPES = ['bolt', 'fireball', 'venom', 'shard', 'rocket'] as const;
export type MissileType = (typeof MISSILE_TYPES)[number];

/** In tiles per second. The enemies' are slow enough to be dodged. */
export const MISSILE_SPEEDS: Record<MissileType, number> = {
  bolt: 8,
  fireball: 4.5,
  venom: 5,
  shard: 4,
  rocket: 11,
};

export const ELEMENTS = ['fire', 'venom', 'frost', 'rubble'] as const;
export type Element = (typeof ELEMENTS)[number];

interface Timing {
  /** From how far it is begun, in tiles. */
  readonly reach: number;
  /** Seconds of warning before it lands, and of rest after it. */
  readonly windUp: number;
  readonly rest: number;
  readonly damage: number;
}

export type Attack = Timing &
  (
    | { readonly kind: 'blow' }
    /** One missile per angle, in radians from straight at the target. */
    | {
        readonly kind: 'volley' | 'ring';
        readonly missile: MissileType;
        readonly angles: readonly number[];
      }
    /** Straight on in the direction of the wind-up, until something stops it. */
    | { readonly kind: 'charge' }
    | { readonly kind: 'summon' }
    /** Marks on the floor that erupt: around the attacker, around the target, or from one through the other. */
    | { readonly kind: 'slam' | 'rain' | 'line'; readonly element: Element }
  );

export const blow = (damage: number, reach: number, windUp: number, rest: number): Attack => ({
  kind: 'blow',
  damage,
  reach,
  windUp,
  rest,
});

export function volley(missile: MissileType, count: number, timing: Timing): Attack {
  const angles = range(count).map((index) => (index - (count - 1) / 2) * 0.25);
  return { kind: 'volley', missile, angles, ...timing };
}

export function ring(missile: MissileType, count: number, timing: Timing): Attack {
  return {
    kind: 'ring',
    missile,
    angles: range(count).map((index) => (index * TURN) / count),
    ...timing,
  };
}
