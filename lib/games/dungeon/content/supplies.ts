import { idsOf } from './ids';
import type { Modifiers, Rarity } from './stats';

export const STACK_SIZE = 10;

/** What a potion does while it lasts. */
export const EFFECTS = {
  strength: { damage: 50 },
  speed: { speed: 30 },
  crit: { crit: 35 },
  souls: {},
  looting: { luck: 300 },
} as const satisfies Record<string, Modifiers>;

export type EffectId = keyof typeof EFFECTS;
export const EFFECT_IDS = idsOf(EFFECTS);

interface SupplyType {
  /** Healing works at once, food bit by bit. */
  readonly group: 'healing' | 'food' | 'potion' | 'material';
  readonly rarity: Rarity;
  /** In souls. */
  readonly price: number;
  readonly health?: number;
  readonly effect?: { readonly id: EffectId; readonly seconds: number };
}

const material = (rarity: Rarity, price: number): SupplyType => ({
  group: 'material',
  rarity,
  price,
});
const potion = (id: EffectId, seconds: number): SupplyType => ({
  group: 'potion',
  rarity: 2,
  price: 30,
  effect: { id, seconds },
});

const TABLE = {
  bandage: { group: 'healing', rarity: 0, price: 10, health: 25 },
  salve: { group: 'healing', rarity: 1, price: 24, health: 50 },
  elixir: { group: 'healing', rarity: 3, price: 55, health: 100 },
  bread: { group: 'food', rarity: 0, price: 7, health: 24 },
  stew: { group: 'food', rarity: 1, price: 15, health: 48 },
  roast: { group: 'food', rarity: 2, price: 24, health: 75 },
  strengthPotion: potion('strength', 45),
  speedPotion: potion('speed', 45),
  critPotion: potion('crit', 45),
  soulPotion: potion('souls', 90),
  lootPotion: potion('looting', 90),
  cloth: material(0, 3),
  herb: material(0, 3),
  wood: material(0, 3),
  grain: material(0, 3),
  bone: material(0, 3),
  mushroom: material(0, 4),
  iron: material(1, 5),
  meat: material(1, 6),
  flask: material(1, 5),
  powder: material(1, 6),
  ember: material(2, 9),
  crystal: material(2, 10),
  moonsilver: material(3, 60),
  dragonScale: material(4, 110),
  starShard: material(5, 180),
} as const satisfies Record<string, SupplyType>;

export type SupplyId = keyof typeof TABLE;
export const SUPPLIES: Readonly<Record<SupplyId, SupplyType>> = TABLE;
export const SUPPLY_IDS = idsOf(SUPPLIES);

/** The rarest materials are forged into a weapon, and so raise its rarity. */
export function isForTempering(id: SupplyId): boolean {
  return SUPPLIES[id].group === 'material' && SUPPLIES[id].rarity >= 3;
}
