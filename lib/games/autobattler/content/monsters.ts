import { type Ability, ability, type Creature } from './creature';
import { UNITS, type UnitId } from './units';
import { at, buff, burn, heal, idsOf, magic, shield, strike, stun } from './vocabulary';

function monster(
  en: string,
  de: string,
  [health, attack, range]: [number, number, number],
  power: Ability,
): Creature {
  const body = { health, attack, range, attacksPerSecond: 0.65, defence: 15 };
  return { name: { en, de }, cost: 0, traits: [], body, ability: power };
}

// biome-ignore format: two lines a monster keep the table readable
const MONSTERS = {
  slime: monster('Kettle Slime', 'Kesselschleim', [130, 12, 1],
    ability('Splat', 'Platsch', 80, at('target', magic(25)))),
  rat: monster('Cellar Rat', 'Kellerratte', [170, 18, 1],
    ability('Gnaw', 'Nagen', 60, at('target', strike(150)))),
  goblin: monster('Goblin', 'Kobold', [520, 42, 3],
    ability('Stink Pot', 'Stinktopf', 70, at('blast', burn(15, 3)))),
  troll: monster('Bridge Troll', 'Brückentroll', [1400, 75, 1],
    ability('Toll', 'Wegzoll', 90, at('target', strike(150), stun(1)))),
  golem: monster('Slag Golem', 'Schlackengolem', [2300, 130, 1],
    ability('Harden', 'Aushärten', 90, at('self', shield(300), buff('attack', 20)))),
  hydra: monster('Cauldron Hydra', 'Kesselhydra', [6000, 260, 2],
    ability('Boil Over', 'Überkochen', 100, at('three', magic(280)), at('self', heal(200)))),
};

export type MonsterId = keyof typeof MONSTERS;
export type CreatureId = UnitId | MonsterId;

export const CREATURES: Readonly<Record<CreatureId, Creature>> = { ...UNITS, ...MONSTERS };
export const CREATURE_IDS = idsOf(CREATURES);

export interface Wave {
  readonly monsters: readonly (readonly [kind: MonsterId, x: number, y: number])[];
  /** The loot for a win. A loss still brings the components, so that nobody is left without. */
  readonly gold: number;
  readonly components: number;
}

// biome-ignore format: one line a wave keeps the table readable
export const WAVES: Readonly<Record<string, Wave>> = {
  '1-1': { gold: 1, components: 1, monsters: [['slime', 2, 0], ['slime', 4, 0]] },
  '1-2': { gold: 1, components: 1, monsters: [['slime', 1, 0], ['rat', 3, 0], ['slime', 5, 0]] },
  '1-3': { gold: 2, components: 1, monsters: [['rat', 2, 0], ['rat', 4, 0], ['slime', 1, 1], ['slime', 4, 1]] },
  '2-7': { gold: 3, components: 2, monsters: [['troll', 3, 0], ['goblin', 1, 2], ['goblin', 5, 2]] },
  '3-7': { gold: 4, components: 2, monsters: [['troll', 2, 0], ['troll', 4, 0], ['goblin', 0, 2], ['goblin', 3, 3], ['goblin', 6, 2]] },
  '4-7': { gold: 5, components: 2, monsters: [['golem', 2, 0], ['golem', 4, 0], ['troll', 3, 1], ['goblin', 1, 3], ['goblin', 5, 3]] },
  '5-7': { gold: 6, components: 2, monsters: [['hydra', 3, 1], ['golem', 1, 0], ['golem', 5, 0]] },
  '6-7': { gold: 8, components: 2, monsters: [['hydra', 2, 1], ['hydra', 4, 1], ['golem', 3, 0]] },
};
