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
  /** Tiles per second with which a whole shot throws back an enemy of mass 1. */
  readonly push: number;
  /** Multiplies the chance that the enemy flinches. */
  readonly stagger: number;
  /** Multiplies the bearer's walking speed. */
  readonly pace: number;
  /** Each does `damage`. */
  readonly pellets?: number;
  /** Multiplies the damage to an enemy that has not noticed the player. */
  readonly surprise?: number;
  /** Steps for which the trigger must be held before the first shot. */
  readonly spinUp?: number;
  readonly isSilent?: true;
  /** Goes through shields and bodies. */
  readonly pierces?: true;
  /** Fires a rocket, whose blast does `damage`. */
  readonly launches?: true;
}

// biome-ignore format: a table
export const WEAPONS: Record<WeaponType, Weapon> = {
  KNIFE:          { damage: 20,  shotsPerSecond: 2,    range: 1.5, maxAmmo: 0,   perBox: 0,  spread: 0,     push: 1,   stagger: 1,   pace: 1,    surprise: 8, isSilent: true },
  PISTOL:         { damage: 30,  shotsPerSecond: 3,    range: 20,  maxAmmo: 120, perBox: 12, spread: 0.005, push: 1,   stagger: 1,   pace: 1,    surprise: 3 },
  MACHINE_PISTOL: { damage: 25,  shotsPerSecond: 10,   range: 15,  maxAmmo: 300, perBox: 30, spread: 0.06,  push: 0.5, stagger: 2,   pace: 1.1 },
  CHAINSAW:       { damage: 50,  shotsPerSecond: 5,    range: 2,   maxAmmo: 0,   perBox: 0,  spread: 0,     push: 0,   stagger: 1,   pace: 0.85 },
  ASSAULT_RIFLE:  { damage: 35,  shotsPerSecond: 8,    range: 25,  maxAmmo: 300, perBox: 14, spread: 0.02,  push: 0.8, stagger: 1,   pace: 1 },
  HEAVY_MG:       { damage: 45,  shotsPerSecond: 12,   range: 30,  maxAmmo: 500, perBox: 16, spread: 0.075, push: 1,   stagger: 1,   pace: 0.85, spinUp: 24 },
  SHOTGUN:        { damage: 26,  shotsPerSecond: 1.25, range: 9,   maxAmmo: 60,  perBox: 5,  spread: 0.12,  push: 10,  stagger: 4,   pace: 1,    pellets: 8 },
  CROSSBOW:       { damage: 110, shotsPerSecond: 1.2,  range: 30,  maxAmmo: 40,  perBox: 3,  spread: 0,     push: 3,   stagger: 2,   pace: 1,    pierces: true, isSilent: true },
  LAUNCHER:       { damage: 220, shotsPerSecond: 0.9,  range: 30,  maxAmmo: 20,  perBox: 1,  spread: 0,     push: 0,   stagger: 0,   pace: 0.85, launches: true },
};

/** What is drawn when a weapon runs dry, the first choice first. A rocket is never a safe surprise. */
export const PREFERENCE = [
  WeaponType.HEAVY_MG,
  WeaponType.ASSAULT_RIFLE,
  WeaponType.MACHINE_PISTOL,
  WeaponType.SHOTGUN,
  WeaponType.CROSSBOW,
  WeaponType.PISTOL,
  WeaponType.CHAINSAW,
  WeaponType.KNIFE,
];

/** In the order of the number keys. */
export const WEAPON_ORDER = Object.values(WeaponType);

export function isMelee(weapon: WeaponType): boolean {
  return WEAPONS[weapon].maxAmmo === 0;
}
