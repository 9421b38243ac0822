import type { Random, RandomState } from '@/lib/engine/random';
import type { AugmentId } from '../content/augments';
import type { ComponentId, ItemId } from '../content/items';
import type { CreatureId } from '../content/monsters';
import type { TraitId } from '../content/traits';
import type { UnitId } from '../content/units';
import type { Hex } from './spots';

/** Raise it when the same seed and orders would give another game or fight. */
export const RULES_VERSION = 1;

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const STYLES = ['saver', 'rusher', 'roller', 'loyalist'] as const;
export type Style = (typeof STYLES)[number];

export const OUTCOMES = ['won', 'lost', 'drawn'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface OwnedUnit {
  readonly id: number;
  readonly kind: UnitId;
  stars: number;
  items: ItemId[];
  spot: number;
}

/** What a player owns. It holds no secret, so the browser can work out an action's result too. */
export interface Holding {
  gold: number;
  level: number;
  xp: number;
  units: OwnedUnit[];
  nextUnitId: number;
  items: ItemId[];
  augments: AugmentId[];
  shop: (UnitId | null)[];
  isShopLocked: boolean;
}

export interface Fielded extends Hex {
  readonly kind: CreatureId;
  readonly stars: number;
  readonly items: readonly ItemId[];
}

export interface Lineup {
  readonly units: readonly Fielded[];
  readonly augments: readonly AugmentId[];
}

export interface Seat extends Holding {
  readonly index: number;
  /** How a bot plays this seat; for the player's, how autoplay does. */
  readonly skill: Difficulty;
  readonly style: Style;
  readonly favourite: TraitId;
  hp: number;
  /** Wins in a row, or losses as a negative number. */
  streak: number;
  augmentOffer: AugmentId[];
  /** The latest first. */
  recentRivals: number[];
  placement: number | null;
  /** The board as it stood when the placement was decided. */
  finalBoard: readonly Fielded[];
}

export interface Pairing {
  readonly home: number;
  readonly away: number;
  /** The away board is a copy, whose owner has a fight of their own. */
  readonly isGhost: boolean;
}

export interface Prize {
  readonly kind: UnitId;
  readonly item: ComponentId;
}

/** Enough to simulate the player's fight again, with what came of it. */
export interface FightReport {
  readonly rules: number;
  readonly round: number;
  readonly seed: number;
  /** The player's first. */
  readonly lineups: readonly [Lineup, Lineup];
  /** Null for monsters. */
  readonly rival: number | null;
  readonly ghost: boolean;
  readonly outcome: Outcome;
  readonly ticks: number;
  /** The health that the loser lost; after a draw, the player. */
  readonly damage: number;
  readonly loot: { readonly gold: number; readonly items: readonly ComponentId[] };
}

export type LogEvent =
  | {
      readonly type: 'bought' | 'sold' | 'merged' | 'prize';
      readonly kind: UnitId;
      readonly amount: number;
    }
  | { readonly type: 'forged' | 'loot'; readonly item: ItemId }
  | { readonly type: 'augment'; readonly augment: AugmentId }
  | { readonly type: 'level' | 'income'; readonly amount: number }
  | { readonly type: Outcome | 'placed'; readonly seat: number | null; readonly amount: number };

export type LogEntry = LogEvent & { readonly round: number };

export type Pool = Record<UnitId, number>;

export interface Game {
  /** The player has seat 0. False in a game of eight bots. */
  readonly hasPlayer: boolean;
  readonly seed: Seed;
  streams: Seed;
  round: number;
  readonly seats: readonly [Seat, ...Seat[]];
  /** The copies that are in no shop, on no carousel and owned by nobody. */
  readonly pool: Pool;
  pairings: Pairing[];
  carousel: Prize[];
  /** The seats that have yet to take a prize, in order. */
  carouselQueue: number[];
  lastFight: FightReport | null;
  log: LogEntry[];
}

/** Fights' seeds are published, so they come from a stream that tells nothing of the other. */
export interface Seed {
  readonly table: RandomState;
  readonly fights: RandomState;
}

/** A game with its random streams open. The rules change it in place. */
export interface RulesContext {
  readonly game: Game;
  readonly random: Random;
  readonly fightSeeds: Random;
}
