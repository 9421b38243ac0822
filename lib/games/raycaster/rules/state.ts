import type { RandomState } from '@/lib/engine/random';
import type { MissileType } from '../content/enemies';
import type { Difficulty, EnemyType, Item, KeyType, Place, WeaponType } from '../content/types';

/** Raise it when the same commands would end otherwise, also for a redrawn map. */
export const RULES_VERSION = 1;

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
}

export const ACTIVITIES = ['idle', 'chase', 'windUp', 'strike', 'pain', 'dead'] as const;

export interface Enemy extends Body {
  readonly type: EnemyType;
  health: number;
  activity: (typeof ACTIVITIES)[number];
  /** Since the activity began. */
  seconds: number;
  /** Seconds until it may attack again. */
  rest: number;
}

export interface Missile extends Body {
  readonly type: MissileType;
  readonly damage: number;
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
    | { readonly kind: 'taken'; readonly item: Item }
    | { readonly kind: 'locked'; readonly key: KeyType }
    | { readonly kind: 'ricochet' | 'burst' | 'hurt' | 'empty' | 'nothing' }
    | { readonly kind: 'door' | 'secret' | 'sealed' | 'cleared' }
  );
