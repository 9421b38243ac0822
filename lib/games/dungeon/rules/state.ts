// Everything here survives JSON. Positions are in tiles, speeds in tiles per second, angles in
// radians, and a field named `…At` or `…Until` holds a value of `Run.tick`.
import type { RandomState } from '@/lib/engine/random';
import type { ShotLook } from '../content/attacks';
import type { BlueprintId } from '../content/blueprints';
import type { HeroId, TwistId } from '../content/daily';
import type { Difficulty } from '../content/difficulties';
import type { MonsterId } from '../content/monsters';
import type { PartId } from '../content/parts';
import type { Modifiers, Rarity, StatId } from '../content/stats';
import type { EffectId, SupplyId } from '../content/supplies';
import type { ThemeId } from '../content/themes';
import type { GearId, WeaponId } from '../content/weapons';

/** Raise it when the same seed and inputs would end otherwise, also for other floors or loot. */
export const RULES_VERSION = 1;

export interface Point {
  x: number;
  y: number;
}

export interface Supply {
  readonly kind: 'supply';
  readonly id: SupplyId;
  count: number;
}

export interface Part {
  readonly kind: 'part';
  readonly id: PartId;
  readonly rarity: Rarity;
  readonly properties: readonly { readonly stat: StatId; readonly value: number }[];
}

export interface Weapon {
  readonly kind: 'weapon';
  readonly id: WeaponId;
  readonly rarity: Rarity;
  /** At most one per socket. */
  parts: readonly Part[];
  /** Shots since the last reload. */
  fired: number;
}

export interface Gear {
  readonly kind: 'gear';
  readonly id: GearId;
  readonly rarity: Rarity;
}

/** What takes up a cell. */
export type Item = Supply | Part | Weapon | Gear;

export type Loot =
  | Item
  | { readonly kind: 'blueprint'; readonly id: BlueprintId }
  | { readonly kind: 'extension' }
  | { readonly kind: 'key' };

/** What outlasts death. */
export interface Profile {
  souls: number;
  blueprints: BlueprintId[];
  extensions: number;
}

/** All that walking and rolling need, so that they can be predicted on their own. */
export interface Motion extends Point {
  speedX: number;
  speedY: number;
  /** Ticks left of the roll, and until the next may begin. */
  rolling: number;
  rollWait: number;
}

export interface Hero extends Motion {
  profile: Profile;
  aim: number;
  health: number;
  /** Health that food is yet to give. */
  digesting: number;
  bag: (Item | null)[];
  /** Primary and secondary. */
  hands: (Item | null)[];
  activeHand: number;
  attackAt: number;
  /** Zero unless reloading. */
  reloadedAt: number;
  blockAt: number;
  safeUntil: number;
  slowUntil: number;
  effectsUntil: Partial<Record<EffectId, number>>;
  kills: number;
  soulsFound: number;
  /** Their player has left. They are nowhere on the floor, and keep what they carry. */
  isAway: boolean;
  /** While fallen: the ticks that a partner has stood by. */
  revival: number;
  /** What a daily's hero and twist add to the stats. */
  innate?: Modifiers;
  /** The spot last pointed out to the partner. */
  ping: (Point & { readonly madeAt: number }) | null;
}

export const STANCES = ['unaware', 'moving', 'windup', 'attacking'] as const;

export interface Monster extends Point {
  readonly id: number;
  readonly type: MonsterId;
  maxHealth: number;
  health: number;
  stance: (typeof STANCES)[number];
  /** When the stance began. */
  stanceAt: number;
  attackAt: number;
  phase: number;
  /** Counts through the phase's attacks. */
  turn: number;
  /** The index of the hero that it is after. */
  target: number;
  aim: number;
  pushX: number;
  pushY: number;
  burnUntil: number;
  slowUntil: number;
}

/** What a hero's attack does to whatever it hits. Chances are from 0 to 1. */
export interface Blow {
  readonly hero: number;
  readonly damage: number;
  readonly isCrit: boolean;
  readonly knockback: number;
  readonly burn: number;
  readonly chill: number;
  readonly leech: number;
  readonly blast: number;
}

interface Flight extends Point {
  readonly id: number;
  speedX: number;
  speedY: number;
  ticksLeft: number;
}

export interface HeroBullet extends Flight {
  readonly look: WeaponId;
  readonly blow: Blow;
  pierce: number;
  bounce: number;
  /** The ids of the monsters that it has gone through. */
  passed: number[];
}

export interface MonsterBullet extends Flight {
  readonly look: ShotLook;
  readonly damage: number;
}

/** A marked circle that is about to burst. */
export interface Hazard extends Point {
  readonly radius: number;
  readonly damage: number;
  readonly markedAt: number;
  readonly burstsAt: number;
  readonly hurtsMonsters: boolean;
}

export interface Drop extends Point {
  readonly id: number;
  readonly loot: Loot;
  readonly droppedAt: number;
}

export interface Soul extends Point {
  readonly value: number;
  readonly freedAt: number;
}

export interface Chest extends Point {
  readonly id: number;
  readonly isRich: boolean;
  isOpen: boolean;
}

export interface Breakable extends Point {
  readonly kind: 'pot' | 'keg';
}

export interface Offer {
  readonly id: number;
  /** One piece of it is sold at a time. */
  readonly loot: Loot;
  readonly price: number;
  stock: number;
}

/** What changes on a floor. Its walls follow from the run's seed and depth. */
export interface Floor {
  monsters: Monster[];
  heroBullets: HeroBullet[];
  monsterBullets: MonsterBullet[];
  hazards: Hazard[];
  drops: Drop[];
  souls: Soul[];
  chests: Chest[];
  breakables: Breakable[];
  offers: Offer[];
  visitedRooms: number[];
  /** The party's, so that it never leaves with one hero. */
  hasKey: boolean;
}

export interface Run {
  readonly seed: number;
  readonly difficulty: Difficulty;
  depth: number;
  tick: number;
  nextId: number;
  random: RandomState;
  /** `won` waits for the choice between stopping and going on. */
  status: 'playing' | 'won' | 'lost';
  /** Whether the heroes' attacks hurt each other. */
  pvp: boolean;
  heroes: Hero[];
  floor: Floor;
  /** A daily has one theme, a hero and a twist, and neither souls nor crafting. */
  readonly daily?: { readonly theme: ThemeId; readonly hero: HeroId; readonly twist: TwistId };
}
