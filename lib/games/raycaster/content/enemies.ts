import type { EnemyType } from './types';

export const MISSILE_TYPES = ['bolt', 'fireball'] as const;

export type MissileType = (typeof MISSILE_TYPES)[number];

/** In tiles per second: slow enough to be dodged. */
export const MISSILE_SPEEDS: Record<MissileType, number> = { bolt: 8, fireball: 4.5 };

export interface EnemyKind {
  readonly health: number;
  readonly damage: number;
  /** In tiles per second. */
  readonly speed: number;
  /** In tiles. Below 0.5, so that everyone fits through a door. */
  readonly radius: number;
  /** From how far it attacks, in tiles. */
  readonly reach: number;
  /** Seconds of warning before an attack lands, and of rest after it. */
  readonly windUp: number;
  readonly rest: number;
  /** The chance that a hit interrupts it. */
  readonly flinch: number;
  readonly score: number;
  readonly opensDoors: boolean;
  /** One missile per angle, in radians from straight at the player. */
  readonly volley?: { readonly missile: MissileType; readonly angles: readonly number[] };
}

// biome-ignore format: a table
export const ENEMIES: Record<EnemyType, EnemyKind> = {
  ZOMBIE:  { health: 100,  damage: 10, speed: 1.2, radius: 0.28, reach: 1.05, windUp: 0.45, rest: 0.6, flinch: 0.6,  score: 100,  opensDoors: true },
  MONSTER: { health: 260,  damage: 22, speed: 1.6, radius: 0.38, reach: 1.25, windUp: 0.55, rest: 0.8, flinch: 0.12, score: 300,  opensDoors: true },
  GHOST:   { health: 80,   damage: 8,  speed: 2.1, radius: 0.26, reach: 1.1,  windUp: 0.3,  rest: 0.5, flinch: 0.3,  score: 150,  opensDoors: true },
  DOG:     { health: 50,   damage: 7,  speed: 2.7, radius: 0.26, reach: 1.05, windUp: 0.28, rest: 0.5, flinch: 0.8,  score: 80,   opensDoors: false },
  ARCHER:  { health: 70,   damage: 9,  speed: 1.4, radius: 0.26, reach: 9,    windUp: 0.65, rest: 1.4, flinch: 0.6,  score: 200,  opensDoors: true, volley: { missile: 'bolt', angles: [0] } },
  WARLOCK: { health: 150,  damage: 16, speed: 1.1, radius: 0.28, reach: 8,    windUp: 0.7,  rest: 1.6, flinch: 0.25, score: 350,  opensDoors: true, volley: { missile: 'fireball', angles: [0] } },
  BOSS:    { health: 6000, damage: 15, speed: 1.5, radius: 0.45, reach: 11,   windUp: 0.7,  rest: 1.1, flinch: 0.015, score: 5000, opensDoors: true, volley: { missile: 'fireball', angles: [-0.5, -0.25, 0, 0.25, 0.5] } },
};
