import { idsOf } from './ids';
import type { Modifiers } from './stats';

export const GUN_SOCKETS = ['barrel', 'magazine', 'stock', 'sight'] as const;
export const MELEE_SOCKETS = ['head', 'handle', 'charm'] as const;
export type Socket = (typeof GUN_SOCKETS)[number] | (typeof MELEE_SOCKETS)[number];

interface Frame {
  readonly damage: number;
  /** Attacks per second. */
  readonly rate: number;
  /** In tiles, as is `noise`: how far an attack is heard. */
  readonly range: number;
  readonly noise: number;
  /** In radians: a gun's scatter, or the width of a swing. */
  readonly arc: number;
  /** The speed given to whatever is hit, in tiles per second. */
  readonly knockback: number;
  readonly gun?: {
    readonly magazine: number;
    readonly reloadSeconds: number;
    readonly velocity: number;
  };
  readonly built?: Modifiers;
}

const gun = (magazine: number, reloadSeconds: number, velocity: number) => ({
  magazine,
  reloadSeconds,
  velocity,
});

const TABLE = {
  club: { damage: 15, rate: 2.2, range: 1.7, noise: 2.5, arc: 2.2, knockback: 9 },
  sword: { damage: 19, rate: 3, range: 1.9, noise: 2.5, arc: 2.6, knockback: 6 },
  spear: { damage: 28, rate: 1.9, range: 2.9, noise: 2, arc: 0.8, knockback: 8 },
  pistol: {
    damage: 11,
    rate: 3.6,
    range: 10,
    noise: 7,
    arc: 0.1,
    knockback: 3,
    gun: gun(9, 1, 20),
  },
  repeater: {
    damage: 6,
    rate: 9,
    range: 8.5,
    noise: 8,
    arc: 0.28,
    knockback: 1.5,
    gun: gun(26, 1.5, 19),
  },
  shotgun: {
    damage: 7,
    rate: 1.4,
    range: 6,
    noise: 9,
    arc: 0.55,
    knockback: 2.5,
    gun: gun(4, 1.5, 19),
    built: { pellets: 5 },
  },
  rifle: {
    damage: 36,
    rate: 1.3,
    range: 15,
    noise: 10,
    arc: 0.02,
    knockback: 7,
    gun: gun(5, 1.6, 32),
    built: { pierce: 1 },
  },
  crossbow: {
    damage: 34,
    rate: 1.5,
    range: 12,
    noise: 1.5,
    arc: 0.03,
    knockback: 5,
    gun: gun(3, 1.4, 24),
    built: { crit: 10 },
  },
  mortar: {
    damage: 30,
    rate: 1.1,
    range: 9,
    noise: 11,
    arc: 0.12,
    knockback: 6,
    gun: gun(3, 1.9, 13),
    built: { blast: 100 },
  },
} as const satisfies Record<string, Frame>;

export type WeaponId = keyof typeof TABLE;
export const WEAPONS: Readonly<Record<WeaponId, Frame>> = TABLE;
export const WEAPON_IDS = idsOf(WEAPONS);

/** Held in a hand instead of a weapon. Rarity raises the advantages. */
export const GEAR = {
  shield: { armour: 15, speed: -5 },
  lantern: { light: 70, luck: 30, visibility: 20 },
  censer: { souls: 30, healing: 25, noise: 20 },
} as const satisfies Record<string, Modifiers>;

export type GearId = keyof typeof GEAR;
export const GEAR_IDS = idsOf(GEAR);
