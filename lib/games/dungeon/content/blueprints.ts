import { idsOf } from './ids';
import type { SupplyId } from './supplies';
import type { GearId, WeaponId } from './weapons';

/** The overlay's cell, from 0 to 5 in two rows of three, then what belongs there and how many. */
type Ingredient = readonly [cell: number, id: SupplyId, count: number];

/** Each is named after what it makes. An ingredient appears once, so no stack needs splitting. */
const TABLE = {
  bandage: [
    [0, 'cloth', 1],
    [1, 'herb', 1],
  ],
  salve: [
    [1, 'herb', 2],
    [4, 'flask', 1],
  ],
  elixir: [
    [0, 'herb', 2],
    [2, 'crystal', 1],
    [4, 'flask', 1],
  ],
  bread: [[4, 'grain', 2]],
  stew: [
    [0, 'mushroom', 1],
    [1, 'grain', 1],
    [4, 'wood', 1],
  ],
  roast: [
    [1, 'meat', 1],
    [2, 'herb', 1],
    [4, 'wood', 1],
  ],
  strengthPotion: [
    [0, 'meat', 1],
    [2, 'ember', 1],
    [4, 'flask', 1],
  ],
  speedPotion: [
    [0, 'herb', 1],
    [2, 'powder', 1],
    [4, 'flask', 1],
  ],
  critPotion: [
    [0, 'mushroom', 1],
    [2, 'crystal', 1],
    [4, 'flask', 1],
  ],
  soulPotion: [
    [1, 'bone', 3],
    [4, 'flask', 1],
  ],
  lootPotion: [
    [0, 'mushroom', 2],
    [2, 'iron', 1],
    [4, 'flask', 1],
  ],
  flask: [
    [1, 'bone', 1],
    [4, 'wood', 1],
  ],
  powder: [
    [3, 'wood', 1],
    [4, 'mushroom', 1],
  ],
  club: [
    [3, 'cloth', 1],
    [4, 'wood', 3],
  ],
  sword: [
    [3, 'wood', 1],
    [4, 'cloth', 1],
    [5, 'iron', 3],
  ],
  spear: [
    [3, 'cloth', 1],
    [4, 'wood', 3],
    [5, 'iron', 1],
  ],
  pistol: [
    [0, 'powder', 1],
    [1, 'iron', 2],
    [3, 'wood', 1],
  ],
  repeater: [
    [0, 'wood', 1],
    [1, 'iron', 3],
    [4, 'powder', 2],
  ],
  shotgun: [
    [1, 'powder', 2],
    [2, 'iron', 2],
    [3, 'wood', 2],
  ],
  rifle: [
    [0, 'crystal', 1],
    [3, 'wood', 2],
    [4, 'powder', 1],
    [5, 'iron', 3],
  ],
  crossbow: [
    [2, 'bone', 2],
    [3, 'cloth', 2],
    [4, 'wood', 3],
  ],
  mortar: [
    [1, 'ember', 1],
    [2, 'iron', 4],
    [3, 'wood', 1],
    [4, 'powder', 3],
  ],
  shield: [
    [1, 'iron', 2],
    [4, 'wood', 3],
  ],
  lantern: [
    [0, 'iron', 1],
    [1, 'flask', 1],
    [4, 'ember', 1],
  ],
  censer: [
    [1, 'iron', 1],
    [3, 'bone', 3],
    [5, 'crystal', 1],
  ],
} as const satisfies Partial<Record<SupplyId | WeaponId | GearId, readonly Ingredient[]>>;

export type BlueprintId = keyof typeof TABLE;
export const BLUEPRINTS: Readonly<Record<BlueprintId, readonly Ingredient[]>> = TABLE;
export const BLUEPRINT_IDS = idsOf(BLUEPRINTS);
