import { min } from '@/lib/engine/math';
import { DIFFICULTIES, HEALING, SCORES } from '../content/campaign';
import { type Item, ItemType, type WeaponType } from '../content/types';
import { addAmmo, BOXES_WITH_WEAPON } from './kit';
import { distanceBetween } from './movement';
import type { LevelState, Player } from './state';
import type { World } from './world';

/** In tiles. */
const GRAB_REACH = 0.65;

export function collectItems({ state, events }: World): void {
  for (const item of state.items) {
    if (distanceBetween(item, state.player) < GRAB_REACH && take(state, item)) {
      state.items = state.items.filter((other) => other !== item);
      events.push({ kind: 'taken', item, x: item.x, y: item.y });
    }
  }
}

/** False if the player has no use for it yet, and leaves it for later. */
function take({ player, difficulty }: LevelState, { type, weaponType }: Item): boolean {
  switch (type) {
    case ItemType.HEALTH_SMALL:
    case ItemType.HEALTH_LARGE:
      return heal(player, HEALING[type], DIFFICULTIES[difficulty].health);
    case ItemType.AMMO:
      return player.weapons.filter((weapon) => addAmmo(player, weapon, 1)).length > 0;
    case ItemType.WEAPON:
      return weaponType !== undefined && arm(player, weaponType);
    case ItemType.TREASURE:
      player.score += SCORES.treasure;
      return true;
    default:
      player.keys.push(type);
      return true;
  }
}

function heal(player: Player, amount: number, most: number): boolean {
  if (player.health >= most) {
    return false;
  }
  player.health = min(most, player.health + amount);
  return true;
}

function arm(player: Player, weapon: WeaponType): true {
  if (!player.weapons.includes(weapon)) {
    player.weapons.push(weapon);
    player.weapon = weapon;
  }
  addAmmo(player, weapon, BOXES_WITH_WEAPON);
  return true;
}
