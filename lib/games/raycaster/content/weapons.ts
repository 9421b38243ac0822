import { WeaponType } from './types';

export interface Weapon {
  readonly damage: number;
  readonly shotsPerSecond: number;
  /** In tiles. */
  readonly range: number;
  /** 0 for a weapon that needs none. */
  readonly maxAmmo: number;
  /** The rounds for this weapon in one ammunition box. */
  readonly perBox: number;
  /** How far a shot may stray to either side, in radians. */
  readonly spread: number;
}

// biome-ignore format: a table
export const WEAPONS: Record<WeaponType, Weapon> = {
  KNIFE:          { damage: 20, shotsPerSecond: 2,  range: 1.5, maxAmmo: 0,   perBox: 0,  spread: 0 },
  PISTOL:         { damage: 30, shotsPerSecond: 3,  range: 20,  maxAmmo: 120, perBox: 12, spread: 0.005 },
  MACHINE_PISTOL: { damage: 25, shotsPerSecond: 10, range: 15,  maxAmmo: 300, perBox: 20, spread: 0.06 },
  CHAINSAW:       { damage: 50, shotsPerSecond: 5,  range: 2,   maxAmmo: 0,   perBox: 0,  spread: 0 },
  ASSAULT_RIFLE:  { damage: 35, shotsPerSecond: 8,  range: 25,  maxAmmo: 300, perBox: 14, spread: 0.02 },
  HEAVY_MG:       { damage: 45, shotsPerSecond: 12, range: 30,  maxAmmo: 500, perBox: 16, spread: 0.075 },
};

/** In the order of the number keys. */
export const WEAPON_ORDER = Object.values(WeaponType);

export function isMelee(weapon: WeaponType): boolean {
  return WEAPONS[weapon].maxAmmo === 0;
}
