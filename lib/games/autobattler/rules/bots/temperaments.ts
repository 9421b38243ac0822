import type { Difficulty, Seat, Style } from '../state';

export interface Plan {
  /** The rounds by which it wants levels 4, 5, 6 and so on. */
  readonly levelRounds: readonly number[];
  /** The gold that it keeps for interest. */
  readonly savings: number;
  /** From this level on, gold above the savings goes into rerolls. */
  readonly rollLevel: number;
  /** Up to this cost it collects copies for a third star. */
  readonly threeStarCost: number;
  /** What its favourite trait adds to a unit's worth. */
  readonly loyalty: number;
}

export const PLANS: Readonly<Record<Style, Plan>> = {
  saver: {
    levelRounds: [6, 9, 12, 16, 19, 27, 34],
    savings: 50,
    rollLevel: 8,
    threeStarCost: 0,
    loyalty: 0.5,
  },
  rusher: {
    levelRounds: [4, 8, 11, 15, 20, 29, 36],
    savings: 30,
    rollLevel: 7,
    threeStarCost: 0,
    loyalty: 0.5,
  },
  roller: {
    levelRounds: [6, 9, 12, 20, 26, 33, 39],
    savings: 40,
    rollLevel: 6,
    threeStarCost: 3,
    loyalty: 1,
  },
  loyalist: {
    levelRounds: [5, 9, 12, 17, 22, 30, 37],
    savings: 40,
    rollLevel: 7,
    threeStarCost: 2,
    loyalty: 2.5,
  },
};

export interface Skill {
  /** The chance of overlooking a good unit in the shop, and of picking an offer blindly. */
  readonly carelessness: number;
  /** How many rounds late it levels. */
  readonly levelDelay: number;
  /** The share of the plan's savings that it keeps. */
  readonly thrift: number;
  readonly maxRerolls: number;
  /** How much traits count when it judges units, from 0 to 1. */
  readonly traitSense: number;
  /** Whether it matches items to units and keeps its ranged units together behind the front. */
  readonly isTactical: boolean;
  /** The ticks of fighting that it may simulate in a round, to set up against its next opponent. */
  readonly searchTicks: number;
  /** Followed whatever the seat's style. */
  readonly plan?: Plan;
}

export const SKILLS: Readonly<Record<Difficulty, Skill>> = {
  easy: {
    carelessness: 0.55,
    levelDelay: 5,
    thrift: 0.2,
    maxRerolls: 1,
    traitSense: 0.2,
    isTactical: false,
    searchTicks: 0,
  },
  medium: {
    carelessness: 0.3,
    levelDelay: 3,
    thrift: 0.5,
    maxRerolls: 3,
    traitSense: 0.7,
    isTactical: true,
    searchTicks: 0,
  },
  hard: {
    carelessness: 0,
    levelDelay: 0,
    thrift: 1,
    maxRerolls: 20,
    traitSense: 1,
    isTactical: true,
    searchTicks: 0,
  },
  expert: {
    carelessness: 0,
    levelDelay: 0,
    thrift: 1,
    maxRerolls: 20,
    traitSense: 1,
    isTactical: true,
    searchTicks: 8000,
    plan: {
      levelRounds: [4, 8, 11, 15, 23, 33, 40],
      savings: 30,
      rollLevel: 7,
      threeStarCost: 0,
      loyalty: 0,
    },
  },
};

export function planOf({ skill, style }: Seat): Plan {
  return SKILLS[skill].plan ?? PLANS[style];
}
