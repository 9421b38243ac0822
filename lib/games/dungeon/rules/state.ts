// Everything here survives JSON. Positions are in tiles, speeds in tiles per second, angles in
// radians, and a field named `…At` or `…Until` holds a value of `Run.tick`.
import type { RandomState } from '@/lib/engine/random';
import type { ShotLook } from '../content/attacks';
import type { BlueprintId } from '../content/blueprints';
import type { ClassId } from '../content/classes';
import type { HeroId, TwistId } from '../content/daily';
import type { Difficulty } from '../content/difficulties';
import type { EliteId } from '../content/elites';
import type { MonsterId, Source } from '../content/monsters';
import type { PartId } from '../content/parts';
import type { PerkId } from '../content/perks';
import type { CurseId } from '../content/shrines';
import type { Modifiers, Rarity, StatId } from '../content/stats';
import type { EffectId, SupplyId } from '../content/supplies';
import type { ThemeId } from '../content/themes';
import type { GearId, WeaponId } from '../content/weapons';

/** Raise it when the same seed and inputs would end otherwise, also for other floors or loot. */
export const RULES_VERSION = 2;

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
  /** It has no frame but its parts, and falls apart without one of them. */
  readonly isAssembled?: boolean;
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
  /** Those that were bought. */
  classes: ClassId[];
  /** The one last chosen. */
  classId: ClassId;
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
  classId: ClassId;
  /** In the order of choosing. Replaced as a whole, since what they add up to is cached. */
  perks: readonly PerkId[];
  /** Choices won at shrines, beyond the one for each floor. */
  extraPerks: number;
  curses: CurseId[];
  /** At this floor's shrine. */
  hasPrayed: boolean;
  hasCheatedDeath: boolean;
  /** When the skill is ready again. */
  skillAt: number;
  /** While the thief's smoke hides them. */
  hiddenUntil: number;
  /** What hurt them last. */
  hurtBy: Source | null;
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
  /** What a daily's hero and twist add to the stats, in place of the class's own. */
  innate?: Modifiers;
  /** The spot last pointed out to the partner. */
  ping: (Point & { readonly madeAt: number }) | null;
}

export const STANCES = ['unaware', 'moving', 'windup', 'attacking'] as const;

/** A monster that is yet to be put on the floor. */
export interface Spawn extends Point {
  readonly type: MonsterId;
  readonly elite: EliteId | null;
}

export interface Monster extends Spawn {
  readonly id: number;
  /** Summoned, or split off. */
  isBrood?: boolean;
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
  blow: Blow;
  pierce: number;
  bounce: number;
  /** The ids of the monsters that it has gone through. */
  passed: number[];
  /** Set off by a hit or a death, and not by an input. It does not fork, and no guest predicts it. */
  readonly isShard?: boolean;
  hasSwerved?: boolean;
  hasReturned?: boolean;
}

export interface MonsterBullet extends Flight {
  readonly look: ShotLook;
  readonly damage: number;
  readonly source?: Source;
}

/** A marked circle that is about to burst. */
export interface Hazard extends Point {
  readonly radius: number;
  readonly damage: number;
  readonly markedAt: number;
  readonly burstsAt: number;
  readonly hurtsMonsters: boolean;
  readonly source?: Source;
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
  /** A crack lies before the wall that hides the secret room. */
  readonly kind: 'pot' | 'keg' | 'crack';
}

export interface Offer {
  readonly id: number;
  /** One piece of it is sold at a time. */
  readonly loot: Loot;
  readonly price: number;
  stock: number;
}

/** The fight in a sealed room. */
export interface Siege {
  readonly room: number;
  /** How many waves have been called. */
  wave: number;
  /** The marked spots of the wave that comes at `arrivesAt`. */
  arrivals: Spawn[];
  arrivesAt: number;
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
  siege: Siege | null;
  /** The rooms whose siege is over. */
  clearedRooms: number[];
  isSecretOpen: boolean;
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
  /** The player's deepest floor before this run. The rules never read it. */
  recordToBeat?: number;
  /** A daily has one theme, a hero and a twist, and neither souls nor crafting. */
  readonly daily?: { readonly theme: ThemeId; readonly hero: HeroId; readonly twist: TwistId };
}
