export const COLOURS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'white'] as const;
export const OBSTACLES = ['jelly', 'stone', 'lock', 'relic', 'moss', 'nut', 'iron'] as const;
/** A `combo` is two special gems swapped with each other. */
export const SPECIALS = ['line', 'bomb', 'prism', 'combo'] as const;
/** The objective types that need no subject. Time counts in started seconds. */
export const TOTALS = ['score', 'matches', 'moves', 'time'] as const;
export const OBJECTIVE_TYPES = [...TOTALS, 'collect', 'clear', 'fire'] as const;
export const OPERATORS = ['>=', '<=', '=', '>', '<'] as const;

export type Colour = (typeof COLOURS)[number];
export type Obstacle = (typeof OBSTACLES)[number];
export type Special = (typeof SPECIALS)[number];
export type Operator = (typeof OPERATORS)[number];
export type Counter = (typeof TOTALS)[number] | Colour | Obstacle | Special;

/** Everything that an objective can ask about. No figure ever falls. */
export type Tally = Record<Counter, number>;

export type Objective = {
  readonly operator: Operator;
  readonly target: number;
  /** In German and English, if the usual wording will not do. */
  readonly description?: { readonly de: string; readonly en: string };
} & (
  | { readonly type: (typeof TOTALS)[number]; readonly subject: null }
  | { readonly type: 'collect'; readonly subject: Colour }
  | { readonly type: 'clear'; readonly subject: Obstacle }
  | { readonly type: 'fire'; readonly subject: Special }
);

/** Stands for "no upper bound", and survives JSON. */
export const UNBOUNDED = 2 ** 30;

const ZEROES = Object.fromEntries(
  [...TOTALS, ...COLOURS, ...OBSTACLES, ...SPECIALS].map((counter) => [counter, 0]),
) as Tally;

export function emptyTally(): Tally {
  return { ...ZEROES };
}

export function counterOf(objective: Objective): Counter {
  return objective.subject === null ? objective.type : objective.subject;
}

/** The least value at which the objective holds. */
export function lowestOf({ operator, target }: Objective): number {
  if (operator === '<' || operator === '<=') {
    return 0;
  }
  return operator === '>' ? target + 1 : target;
}

/** The greatest value at which the objective holds. */
export function highestOf({ operator, target }: Objective): number {
  if (operator === '>' || operator === '>=') {
    return UNBOUNDED;
  }
  return operator === '<' ? target - 1 : target;
}

/** Whether there is something to reach. Otherwise the objective is only a constraint. */
export function isGoal(objective: Objective): boolean {
  return lowestOf(objective) > 0;
}

export function isReached(objective: Objective, tally: Tally): boolean {
  return tally[counterOf(objective)] >= lowestOf(objective);
}

/** For good, since figures only rise. */
export function isBroken(objective: Objective, tally: Tally): boolean {
  return tally[counterOf(objective)] > highestOf(objective);
}
