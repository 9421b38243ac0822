import { sum } from '@/lib/engine/math';

export const COLOURS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'white'] as const;
export const OBSTACLES = [
  'jelly',
  'stone',
  'lock',
  'relic',
  'moss',
  'nut',
  'iron',
  'dynamite',
] as const;
/** A `combo` is two special gems swapped with each other. */
export const SPECIALS = ['line', 'bomb', 'prism', 'combo', 'firefly'] as const;
/** The objective types that need no subject. Time counts in started seconds. */
export const TOTALS = ['score', 'matches', 'moves', 'time'] as const;
export const OBJECTIVE_TYPES = [...TOTALS, 'collect', 'clear', 'fire', 'composed'] as const;
/** What a composed objective can count. A `cascade` is each burst of a move after its first. */
export const EVENTS = ['matches', 'cascade', ...COLOURS, ...OBSTACLES, ...SPECIALS] as const;
export const OPERATORS = ['>=', '<=', '=', '>', '<'] as const;

export type Colour = (typeof COLOURS)[number];
export type Obstacle = (typeof OBSTACLES)[number];
export type Special = (typeof SPECIALS)[number];
export type Operator = (typeof OPERATORS)[number];
export type CountedEvent = (typeof EVENTS)[number];
export type Counter = (typeof TOTALS)[number] | CountedEvent;

export interface Term {
  readonly event: CountedEvent;
  /** What one such event adds. At least 1, so that the sum never falls. */
  readonly weight: number;
}

/** An objective type of an admin's making: a weighted sum of events, under a name. */
export interface Formula {
  readonly name: { readonly de: string; readonly en: string };
  readonly terms: readonly Term[];
}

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
  | { readonly type: 'composed'; readonly subject: null; readonly formula: Formula }
);

/** Stands for "no upper bound", and survives JSON. */
export const UNBOUNDED = 2 ** 30;

const ZEROES = Object.fromEntries([...TOTALS, ...EVENTS].map((counter) => [counter, 0])) as Tally;

export function emptyTally(): Tally {
  return { ...ZEROES };
}

/** What it counts; of a composed objective, the first event. */
export function counterOf(objective: Objective): Counter {
  if (objective.type === 'composed') {
    return objective.formula.terms[0]?.event ?? 'matches';
  }
  return objective.subject === null ? objective.type : objective.subject;
}

export function termsOf(objective: Objective): readonly { event: Counter; weight: number }[] {
  return objective.type === 'composed'
    ? objective.formula.terms
    : [{ event: counterOf(objective), weight: 1 }];
}

/** Equal for two objectives that count the same. */
export function measureOf(objective: Objective): string {
  return objective.type === 'composed'
    ? objective.formula.terms.map(({ event, weight }) => `${weight}×${event}`).join('+')
    : counterOf(objective);
}

export function countOf(objective: Objective, tally: Tally): number {
  return objective.type === 'composed'
    ? sum(objective.formula.terms.map(({ event, weight }) => weight * tally[event]))
    : tally[counterOf(objective)];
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
  return countOf(objective, tally) >= lowestOf(objective);
}

/** For good, since figures only rise. */
export function isBroken(objective: Objective, tally: Tally): boolean {
  return countOf(objective, tally) > highestOf(objective);
}

/** The counters of the goals that are still open. */
export function wantedBy(objectives: readonly Objective[], tally: Tally): Counter[] {
  return objectives
    .filter((objective) => !isReached(objective, tally))
    .flatMap((objective) => termsOf(objective).map(({ event }) => event));
}
