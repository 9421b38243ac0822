import type { Random } from '@/lib/engine/random';
import type { AugmentId } from '../content/augments';
import type { ComponentId, ItemId } from '../content/items';
import type { ModeId } from '../content/modes';
import type { CreatureId } from '../content/monsters';
import type { TraitId } from '../content/traits';
import type { UnitId } from '../content/units';
import type { Hex } from './spots';

/** Raise it when the same seed and orders would give another game or fight. */
export const RULES_VERSION = 3;
/** Fights since this version can still be shown, with `content/earlier-balance.ts`. */
export const FIGHT_RULES_VERSION = 1;
/** Dailies since this version can still be played again. */
export const DAILY_RULES_VERSION = 2;

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const STYLES = ['saver', 'rusher', 'roller', 'loyalist'] as const;
export type Style = (typeof STYLES)[number];

export const OUTCOMES = ['won', 'lost', 'drawn'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The other side's. */
export const REVERSED = { won: 'lost', lost: 'won', drawn: 'drawn' } as const;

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

/** What a real player fielded in the same round of another ranked game. */
export interface StoredBoard {
  readonly lineup: Lineup;
  /** Theirs at the time, in points. */
  readonly rating: number;
}

/** An estimate of skill, and its uncertainty. */
export interface Rating {
  readonly mu: number;
  readonly sigma: number;
}

export interface Seat extends Holding {
  readonly index: number;
  /** Null in a bot's seat. */
  readonly person: Person | null;
  /** How a bot plays this seat, also one that stands in for a person. */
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
  /** The round in which the placement was decided. */
  finalRound: number | null;
  /** The board as it stood when the placement was decided. */
  finalBoard: readonly Fielded[];
  /** After each round that the seat was in, from the first. Null for rounds that were not noted. */
  hpByRound: (number | null)[];
  /** Fights in place of a bot's own board. */
  storedBoard: StoredBoard | null;
}

/** What a seat has only if a person sits in it. */
export interface Person {
  isReady: boolean;
  /** The prize that they have asked for in their turn, until the carousel hands it over. */
  claim: number | null;
  /** Still to be played by autoplay. */
  autoRounds: number;
  hasAutoplayed: boolean;
  /** Those that they were away for. Unless the game is ranked, a bot played them. */
  missedRounds: number;
  /** They have abandoned a ranked game, and the next step places them. */
  hasResigned: boolean;
  /** The number of random streams that their own actions have used. */
  draws: number;
  lastFight: FightReport | null;
  log: LogEntry[];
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

/** Enough to simulate a person's fight again, with what came of it. */
export interface FightReport {
  readonly rules: number;
  readonly round: number;
  readonly seed: number;
  /** Their own first. */
  readonly lineups: readonly [Lineup, Lineup];
  /** It was simulated with the lineups the other way round, as the rival sees it. */
  readonly turned: boolean;
  /** Null for monsters. */
  readonly rival: number | null;
  readonly ghost: boolean;
  readonly outcome: Outcome;
  readonly ticks: number;
  /** The health that the loser lost; after a draw, the person. */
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

/** The running countdown, for planning or for a turn at the carousel. */
export interface Clock {
  readonly startedAt: number;
  /** Time for watching the last fight, which comes before the countdown's own. */
  readonly watchMs: number;
}

export interface Game {
  readonly mode: ModeId;
  /** Keeps a daily to the balance that it began under. It is not read from a stored state. */
  readonly rulesVersion?: number;
  /** The secret from which all chance in the game is derived. */
  readonly key: string;
  /** The number of random streams that the table's own steps have used. */
  draws: number;
  round: number;
  readonly seats: readonly Seat[];
  /** The copies that are in no shop, on no carousel and owned by nobody. */
  readonly pool: Pool;
  pairings: Pairing[];
  carousel: Prize[];
  /** The seats that have yet to take a prize, in order. */
  carouselQueue: number[];
  /** Null in a game without a timer. */
  clock: Clock | null;
  /** It was ended before all placings were played out. */
  isCutShort: boolean;
  /** By seat, as the game began. Null unless it is ranked. */
  readonly ratings: readonly Rating[] | null;
}

/** A game with a random stream open. The rules change it in place. */
export interface RulesContext {
  readonly game: Game;
  readonly random: Random;
}
