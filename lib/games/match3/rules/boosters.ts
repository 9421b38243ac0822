import type { Place } from './board';
import { allowanceOf, type Level, MAX_MOVES } from './level';

export const BOOSTERS = ['hammer', 'shuffle', 'bomb', 'moves'] as const;
export const EXTRA_MOVES = 3;
/** In one attempt. It keeps a replay's cost bounded. */
export const MAX_BOOSTS = 20;

export type Booster = (typeof BOOSTERS)[number];
export type Stock = Readonly<Record<Booster, number>>;

/** The use of a booster. It stands among an attempt's moves, but costs none. */
export interface Boost {
  readonly booster: Booster;
  /** Where the hammer strikes. */
  readonly cell?: Place;
  /** As a move's. */
  readonly at?: number;
}

export function stockOf(count: (booster: Booster) => number): Stock {
  return Object.fromEntries(BOOSTERS.map((booster) => [booster, count(booster)])) as Stock;
}

export const NO_STOCK = stockOf(() => 0);

export function isBoost(action: object): action is Boost {
  return 'booster' in action;
}

export function boostsIn(actions: readonly object[]): Stock {
  const boosts = actions.filter(isBoost);
  return stockOf((booster) => boosts.filter((boost) => boost.booster === booster).length);
}

/** The actions before the first boost that this stock does not cover. */
export function affordable<Action extends object>(
  actions: readonly Action[],
  stock: Stock,
): Action[] {
  const left = { ...stock };
  const end = actions.findIndex((action) => isBoost(action) && --left[action.booster] < 0);
  return actions.slice(0, end < 0 ? undefined : end);
}

/** The level with its limit and its upper bounds on moves raised, if that gives the extra moves. */
export function withExtraMoves(level: Level): Level | undefined {
  const { moveLimit, objectives } = level;
  const longer = {
    ...level,
    moveLimit: moveLimit && moveLimit + EXTRA_MOVES,
    objectives: objectives.map((objective) =>
      objective.type === 'moves' && objective.operator.startsWith('<')
        ? { ...objective, target: objective.target + EXTRA_MOVES }
        : objective,
    ),
  };
  const [before, after] = [allowanceOf(level, 'moves') ?? MAX_MOVES, allowanceOf(longer, 'moves')];
  return after === before + EXTRA_MOVES && after <= MAX_MOVES ? longer : undefined;
}
