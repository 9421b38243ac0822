import type { RandomState } from '@/lib/engine/random';
import type { Element, MissileType } from '../content/attacks';
import type { Difficulty, EnemyType, Item, KeyType, Place, WeaponType } from '../content/types';

/** Raise it when the same commands would end otherwise, also for a redrawn map. */
export const RULES_VERSION = 2;

export const STEPS_PER_SECOND = 60;
export const STEP_SECONDS = 1 / STEPS_PER_SECOND;

/** What the player takes from level to level. */
export interface Kit {
  health: number;
  weapon: WeaponType;
  weapons: WeaponType[];
  /** Firearms only. */
  ammo: Partial<Record<WeaponType, number>>;
  score: number;
}

export interface Body {
  x: number;
  y: number;
  /** In radians: 0 is east, and a quarter turn is south. */
  direction: number;
}

export interface Player extends Kit, Body {
  keys: KeyType[];
  /** Steps until the next shot. */
  cooldown: number;
  /** Steps for which a weapon that spins up has done so. */
  spin: number;
}

/** `rising`: out of the floor, and harmless. `dazed`: after a charge into a wall. `raging`: between two phases. */
export const ACTIVITIES = [
  'hidden',
  'rising',
  'idle',
  'chase',
  'windUp',
  'strike',
  'charge',
  'pain',
  'dazed',
  'raging',
  'dead',
] as const;

export interface Enemy extends Body {
  readonly type: EnemyType;
  health: number;
  activity: (typeof ACTIVITIES)[number];
  /** Since the activity began. */
  seconds: number;
  /** Seconds until it may attack again. */
  rest: number;
  /** Indexes into its kind's `phases`, for the attack that it makes or will try next. */
  phase: number;
  attack: number;
  /** In tiles per second, from being thrown back. */
  pushX: number;
  pushY: number;
  /** The index of the enemy that it fights in place of the player. */
  foe: number | null;
  /** The index of the enemy that called it. Such a one counts for nothing, and falls with its master. */
  readonly master: number | null;
}

export function isPresent({ activity }: Enemy): boolean {
  return activity !== 'dead' && activity !== 'hidden';
}

export function isFighting(enemy: Enemy): boolean {
  return isPresent(enemy) && enemy.activity !== 'idle';
}

/** Of the map's own enemies, hidden ones too. */
export function killsIn(enemies: readonly Enemy[]): { found: number; of: number } {
  const own = enemies.filter(({ master }) => master === null);
  return { found: own.filter(({ activity }) => activity === 'dead').length, of: own.length };
}

/** Of those that have shown themselves. */
export function enemiesLeftIn(enemies: readonly Enemy[]): number {
  return enemies.filter((enemy) => enemy.master === null && isPresent(enemy)).length;
}

export interface Missile extends Body {
  readonly type: MissileType;
  readonly damage: number;
  /** The index of the enemy that threw it. Null for the player's. */
  readonly owner: number | null;
}

export interface Barrel extends Place {
  /** Seconds until it explodes, once it has been hit. */
  fuse: number | null;
}

/** A circle on the floor that will erupt. */
export interface Mark extends Place {
  readonly radius: number;
  readonly element: Element;
  readonly damage: number;
  /** Seconds in all, and those that are left. */
  readonly warning: number;
  fuse: number;
}

export interface Door extends Place {
  /** From 0 (shut) to 1. */
  open: number;
  /** Seconds for which it goes on opening or stays open. */
  hold: number;
}

/** Everything about a level in play that its map does not say. It survives JSON. */
export interface LevelState {
  readonly level: number;
  readonly variant: number;
  readonly difficulty: Difficulty;
  /** The kit on entering, to which a retry goes back. */
  readonly entryKit: Kit;
  readonly player: Player;
  readonly enemies: Enemy[];
  readonly doors: Door[];
  /** Those still lying about. */
  items: Item[];
  missiles: Missile[];
  barrels: Barrel[];
  marks: Mark[];
  /** Indexes into the map's switches. */
  readonly thrown: number[];
  /** The step at which the ambush, the siege or the escape began. */
  alarmStep: number | null;
  /** 1 for each tile that the player has seen, row by row. */
  readonly explored: number[];
  steps: number;
  shots: number;
  hits: number;
  outcome: 'playing' | 'won' | 'dead';
  random: RandomState;
}

/** What the player does in one step. In play it always comes from an `Input`. */
export interface Command {
  /** From -1 to 1. Together they count as no more than 1. */
  readonly forward: number;
  readonly right: number;
  /** In radians, to the right. */
  readonly turn: number;
  readonly fires: boolean;
  readonly uses: boolean;
  readonly weapon?: WeaponType;
}

export const STAND_STILL: Command = { forward: 0, right: 0, turn: 0, fires: false, uses: false };

/** What happened in a step and where, for picture and sound. */
export type GameEvent = Place &
  (
    | { readonly kind: 'shot' | 'drawn'; readonly weapon: WeaponType }
    | { readonly kind: 'alerted' | 'attacked' | 'hit' | 'killed'; readonly enemy: EnemyType }
    | { readonly kind: 'warned' | 'risen' | 'raged'; readonly enemy: EnemyType }
    | { readonly kind: 'erupted'; readonly element: Element; readonly radius: number }
    | { readonly kind: 'taken'; readonly item: Item }
    | { readonly kind: 'locked'; readonly key: KeyType }
    | { readonly kind: 'ricochet' | 'burst' | 'hurt' | 'empty' | 'nothing' }
    | { readonly kind: 'explosion' | 'blocked' | 'crash' | 'spikes' | 'spinning' | 'pierced' }
    | { readonly kind: 'lever' | 'winch' | 'barred' | 'alarm' }
    | { readonly kind: 'door' | 'secret' | 'sealed' | 'cleared' }
  );
