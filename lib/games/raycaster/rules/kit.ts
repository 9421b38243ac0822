import { max, min } from '@/lib/engine/math';
import { DIFFICULTIES, FIRST_CARRIED_IN } from '../content/campaign';
import { type Difficulty, WeaponType } from '../content/types';
import { isMelee, PREFERENCE, WEAPON_ORDER, WEAPONS } from '../content/weapons';
import type { Kit } from './state';

/** The ammunition that comes with a weapon. */
export const BOXES_WITH_WEAPON = 3;

export function startingKit(level: number, difficulty: Difficulty): Kit {
  const { health } = DIFFICULTIES[difficulty];
  const weapons = WEAPON_ORDER.filter((weapon) => FIRST_CARRIED_IN[weapon] <= level);
  const kit: Kit = { health, weapon: WeaponType.KNIFE, weapons, ammo: {}, score: 0 };
  for (const weapon of weapons) {
    addAmmo(kit, weapon, BOXES_WITH_WEAPON);
  }
  kit.weapon = bestWeapon(kit);
  return kit;
}

export function copyKit({ health, weapon, weapons, ammo, score }: Kit): Kit {
  return { health, weapon, weapons: [...weapons], ammo: { ...ammo }, score };
}

export function canFire(kit: Kit, weapon: WeaponType): boolean {
  return isMelee(weapon) || (kit.ammo[weapon] ?? 0) > 0;
}

export function bestWeapon(kit: Kit): WeaponType {
  return PREFERENCE.find((each) => kit.weapons.includes(each) && canFire(kit, each)) ?? kit.weapon;
}

/** False if there was no room. An old save may hold more than the maximum, and keeps it. */
export function addAmmo(kit: Kit, weapon: WeaponType, boxes: number): boolean {
  if (isMelee(weapon)) {
    return false;
  }
  const { maxAmmo, perBox } = WEAPONS[weapon];
  const before = kit.ammo[weapon] ?? 0;
  kit.ammo[weapon] = max(before, min(maxAmmo, before + boxes * perBox));
  return before < maxAmmo;
}
