import { TRAITS, type TraitId } from './traits';
import {
  at,
  heal,
  idsOf,
  type Name,
  on,
  type Perk,
  type Stats,
  shield,
  type Trigger,
} from './vocabulary';

/** Which of the units on the board get a boon. */
export type Scope = 'all' | 'front' | 'back' | 'alone' | 'together' | 'cheap' | 'bare' | 'equipped';

/** The highest cost in the scope `cheap`. */
export const CHEAP_COST = 2;

export type Rule =
  | 'income'
  | 'interestCap'
  | 'xpPerRound'
  | 'rerollDiscount'
  | 'xpDiscount'
  | 'winGold'
  | 'lossGold'
  | 'boardSlots';

export interface Gift {
  readonly gold?: number;
  readonly xp?: number;
  readonly hp?: number;
  readonly components?: number;
  readonly units?: { readonly count: number; readonly cost: number };
}

export interface Augment {
  readonly name: Name;
  readonly icon: string;
  /** Given once, on picking it. */
  readonly gift?: Gift;
  /** Added to the game's own figures from then on. */
  readonly rules?: Partial<Record<Rule, number>>;
  readonly boon?: { readonly scope: Scope; readonly perk: Perk };
  /** Counts as one more unit of this trait. */
  readonly crest?: TraitId;
}

function augment(
  en: string,
  de: string,
  icon: string,
  does: Omit<Augment, 'name' | 'icon'>,
): Augment {
  return { name: { en, de }, icon, ...does };
}

function boon(scope: Scope, stats: Partial<Stats>, trigger?: Trigger) {
  return { scope, perk: { stats, trigger } };
}

function crest(trait: TraitId): Augment {
  const { name, icon } = TRAITS[trait];
  return augment(`${name.en} Crest`, `${name.de}-Wappen`, icon, {
    crest: trait,
    gift: { gold: 6 },
  });
}

// biome-ignore format: one line an augment keeps the table readable
export const AUGMENTS = {
  windfall: augment('Windfall', 'Geldsegen', 'coins-pile', { gift: { gold: 18 } }),
  scholar: augment('Crash Course', 'Schnellkurs', 'graduate-cap', { gift: { xp: 22 } }),
  toolbox: augment('Toolbox', 'Werkzeugkiste', 'toolbox', { gift: { components: 2 } }),
  recruits: augment('Recruits', 'Rekruten', 'three-friends', { gift: { units: { count: 3, cost: 3 } } }),
  champion: augment('Star Guest', 'Stargast', 'laurels', { gift: { gold: 6, units: { count: 1, cost: 4 } } }),
  secondWind: augment('Second Wind', 'Zweite Luft', 'health-potion', { gift: { hp: 25, gold: 5 } }),
  stipend: augment('Stipend', 'Leibrente', 'receive-money', { rules: { income: 2 } }),
  vault: augment('Deep Vault', 'Tiefer Tresor', 'locked-chest', { gift: { gold: 8 }, rules: { interestCap: 3 } }),
  nightSchool: augment('Night School', 'Abendschule', 'candle-light', { rules: { xpPerRound: 2 } }),
  haggler: augment('Haggler', 'Feilscher', 'rolling-dices', { rules: { rerollDiscount: 1 } }),
  tutor: augment('Private Tutor', 'Hauslehrer', 'open-book', { rules: { xpDiscount: 1 } }),
  bounty: augment('Bounty', 'Kopfgeld', 'two-coins', { rules: { winGold: 3 } }),
  consolation: augment('Consolation Prize', 'Trostpreis', 'piggy-bank', { rules: { lossGold: 3 } }),
  extraChair: augment('Extra Chair', 'Klappstuhl', 'wooden-chair', { rules: { boardSlots: 1 } }),
  whetstone: augment('Whetstone', 'Wetzstein', 'anvil-impact', { boon: boon('all', { attack: 18 }) }),
  leyLines: augment('Ley Lines', 'Kraftlinien', 'magic-swirl', { boon: boon('all', { power: 22 }) }),
  quickstep: augment('Quickstep', 'Eilmarsch', 'wingfoot', { boon: boon('all', { speed: 16 }) }),
  feast: augment('Feast', 'Festmahl', 'meat', { boon: boon('all', { health: 130 }) }),
  thirst: augment('Red Thirst', 'Roter Durst', 'bleeding-heart', { boon: boon('all', { drain: 16 }) }),
  headStart: augment('Head Start', 'Frühstart', 'sands-of-time', { boon: boon('all', { mana: 25 }) }),
  keenEdge: augment('Keen Edge', 'Scharfe Schneide', 'bullseye', { boon: boon('all', { crit: 25, critDamage: 10 }) }),
  shieldWall: augment('Shield Wall', 'Schildwall', 'stone-wall', { boon: boon('front', { armour: 30, resist: 30 }) }),
  highGround: augment('High Ground', 'Feldherrnhügel', 'watchtower', { boon: boon('back', { damage: 20, range: 1 }) }),
  loneWolf: augment('Lone Wolf', 'Einzelgänger', 'wolf-howl', { boon: boon('alone', { vigour: 15, damage: 15 }) }),
  closeRanks: augment('Close Ranks', 'Schulterschluss', 'shaking-hands', { boon: boon('together', { guard: 10 }) }),
  underdogs: augment('Underdogs', 'Außenseiter', 'slingshot', { boon: boon('cheap', { health: 180, speed: 20 }) }),
  bareHands: augment('Bare Hands', 'Bloße Hände', 'punch', { boon: boon('bare', { health: 160, speed: 15 }) }),
  wellEquipped: augment('Well Equipped', 'Gut gerüstet', 'battle-gear', { boon: boon('equipped', { vigour: 14, damage: 14 }) }),
  lastStand: augment('Last Stand', 'Letztes Gefecht', 'cracked-shield', { boon: boon('all', {}, on('wounded', at('self', shield(160)))) }),
  legacy: augment('Legacy', 'Vermächtnis', 'angel-wings', { boon: boon('all', {}, on('death', at('twoAllies', heal(130)))) }),
  emberCrest: crest('ember'),
  tideCrest: crest('tide'),
  groveCrest: crest('grove'),
  frostCrest: crest('frost'),
  stormCrest: crest('storm'),
  gloomCrest: crest('gloom'),
  clockworkCrest: crest('clockwork'),
  dawnCrest: crest('dawn'),
  bladeCrest: crest('blade'),
  mageCrest: crest('mage'),
};

export type AugmentId = keyof typeof AUGMENTS;

export const AUGMENT_IDS = idsOf(AUGMENTS);
