import type { ClassId } from './classes';
import { idsOf } from './ids';
import type { Modifiers } from './stats';
import type { SupplyId } from './supplies';
import type { WeaponId } from './weapons';

/** What each hero of the daily is born with. */
export const HEROES = {
  scout: { speed: 20, agility: 40, armour: -15 },
  guardian: { armour: 30, speed: -8 },
  assassin: { crit: 20, noise: -50, visibility: -30, armour: -10 },
  berserker: { damage: 35, noise: 50, healing: -30 },
  herbalist: { healing: 60, luck: 100, damage: -10 },
} as const satisfies Record<string, Modifiers>;

/** Whose skill each of them has. */
export const SKILLS_OF_HEROES: Readonly<Record<HeroId, ClassId>> = {
  scout: 'ranger',
  guardian: 'paladin',
  assassin: 'thief',
  berserker: 'paladin',
  herbalist: 'witch',
};

interface Kit {
  readonly weapons: readonly [WeaponId, WeaponId];
  readonly potion: SupplyId;
}

export const KITS = {
  duellist: { weapons: ['pistol', 'sword'], potion: 'critPotion' },
  breacher: { weapons: ['shotgun', 'spear'], potion: 'speedPotion' },
  marksman: { weapons: ['rifle', 'club'], potion: 'strengthPotion' },
  poacher: { weapons: ['crossbow', 'sword'], potion: 'lootPotion' },
  gunner: { weapons: ['repeater', 'spear'], potion: 'strengthPotion' },
  sapper: { weapons: ['mortar', 'pistol'], potion: 'speedPotion' },
} as const satisfies Record<string, Kit>;

interface Twist {
  /** Added to the hero's own. */
  readonly hero?: Modifiers;
  /** Factors. */
  readonly monsters?: {
    readonly speed?: number;
    readonly damage?: number;
    readonly health?: number;
  };
}

/** What a twist does beyond these figures is in `rules/daily/twists.ts`, and darkness in the view. */
const TWIST_TABLE = {
  glass: { monsters: { damage: 2, health: 0.5 } },
  darkness: { hero: { visibility: -50 } },
  volatile: {},
  thirst: {},
  roulette: {},
  hunted: {},
  frenzy: { hero: { speed: 30, agility: 60 }, monsters: { speed: 1.3 } },
} as const satisfies Record<string, Twist>;

export type HeroId = keyof typeof HEROES;
export type KitId = keyof typeof KITS;
export type TwistId = keyof typeof TWIST_TABLE;
export const TWISTS: Readonly<Record<TwistId, Twist>> = TWIST_TABLE;
export const HERO_IDS = idsOf(HEROES);
export const KIT_IDS = idsOf(KITS);
export const TWIST_IDS = idsOf(TWISTS);
