import {
  at,
  buff,
  burn,
  every,
  heal,
  idsOf,
  leap,
  magic,
  mend,
  type Name,
  on,
  type Perk,
  shield,
} from './vocabulary';

export interface Trait {
  readonly name: Name;
  readonly icon: string;
  /** Who gets the perk: the units with this trait, or all on the board. */
  readonly reach: 'members' | 'team';
  /** One perk for each of `TIER_SIZES`. Only the highest reached counts. */
  readonly tiers: readonly Perk[];
  /** Makes a tier's perk from its figure. */
  perkOf(value: number): Perk;
}

/** The numbers of different units on the board at which a trait's tiers begin. */
export const TIER_SIZES = [2, 4, 6];

function trait(
  en: string,
  de: string,
  icon: string,
  reach: Trait['reach'],
  values: number[],
  perk: (value: number) => Perk,
): Trait {
  return { name: { en, de }, icon, reach, tiers: values.map(perk), perkOf: perk };
}

const ORIGINS = {
  ember: trait('Ember', 'Glut', 'flame', 'members', [26, 115, 210], (value) => ({
    trigger: on('attack', at('target', burn(value, 3))),
  })),
  tide: trait('Tide', 'Flut', 'big-wave', 'team', [1, 3, 5], (manaFlow) => ({
    stats: { manaFlow },
  })),
  grove: trait('Grove', 'Hain', 'oak-leaf', 'members', [4, 11, 18], (value) => ({
    trigger: every(2, 'second', at('self', mend(value))),
  })),
  frost: trait('Frost', 'Frost', 'snowflake-1', 'members', [15, 40, 65], (value) => ({
    trigger: on('attack', at('target', magic(value), buff('speed', -value, 3))),
  })),
  storm: trait('Storm', 'Sturm', 'power-lightning', 'members', [60, 155, 260], (value) => ({
    trigger: every(3, 'attack', at('three', magic(value))),
  })),
  gloom: trait('Gloom', 'Dämmer', 'moon', 'members', [7, 15, 30], (value) => ({
    stats: { drain: value, damage: value },
  })),
  clockwork: trait('Clockwork', 'Uhrwerk', 'cog', 'members', [2, 4, 9], (value) => ({
    trigger: every(3, 'second', at('self', buff('damage', value), buff('armour', value))),
  })),
  dawn: trait('Dawn', 'Morgenrot', 'sun', 'team', [70, 260, 500], (value) => ({
    trigger: on('start', at('self', shield(value))),
  })),
};

const ROLES = {
  warden: trait('Warden', 'Wächter', 'checked-shield', 'members', [13, 27, 85], (value) => ({
    stats: { armour: value, resist: value },
  })),
  brute: trait('Brute', 'Hüne', 'fist', 'members', [13, 20, 50], (vigour) => ({
    stats: { vigour },
  })),
  blade: trait('Blade', 'Klinge', 'crossed-swords', 'members', [6, 18, 30], (value) => ({
    trigger: on('attack', at('self', buff('speed', value))),
  })),
  stalker: trait('Stalker', 'Pirscher', 'curvy-knife', 'members', [30, 75, 110], (value) => ({
    stats: { crit: value, critDamage: value },
    trigger: on('start', leap('farthest')),
  })),
  hunter: trait('Hunter', 'Jäger', 'high-shot', 'members', [20, 42, 100], (attack) => ({
    stats: { attack, range: 1 },
  })),
  mage: trait('Mage', 'Magier', 'pointy-hat', 'members', [25, 58, 115], (power) => ({
    stats: { power },
  })),
  mender: trait('Mender', 'Heiler', 'heart-plus', 'members', [32, 48, 150], (value) => ({
    trigger: on('cast', at('weakestAlly', heal(value))),
  })),
  hexer: trait('Hexer', 'Hexer', 'all-seeing-eye', 'members', [15, 35, 60], (value) => ({
    trigger: on('cast', at('blast', buff('guard', -value, 5))),
  })),
};

export type Origin = keyof typeof ORIGINS;
export type Role = keyof typeof ROLES;
export type TraitId = Origin | Role;

export const TRAITS: Readonly<Record<TraitId, Trait>> = { ...ORIGINS, ...ROLES };
export const TRAIT_IDS = idsOf(TRAITS);
