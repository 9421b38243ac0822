// The vocabulary in which levels are designed. Limits and stars come from `calibration.ts`.
import type { Level } from '../rules/level';
import type {
  Colour,
  CountedEvent,
  Objective,
  Obstacle,
  Operator,
  Special,
} from '../rules/objectives';

export const THEMES = ['vault', 'reef', 'frost', 'stars', 'grove', 'works'] as const;
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
/** What a level is for. Each role has its band of win rates. */
export const ROLES = ['teaching', 'normal', 'peak'] as const;

export type Theme = (typeof THEMES)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Role = (typeof ROLES)[number];

export interface Texts {
  readonly de: string;
  readonly en: string;
}

export const NO_TEXTS: Texts = { de: '', en: '' };

/** A level with what the screen says about it. */
export interface Stage {
  readonly name: Texts;
  /** Its place in its campaign, from 1. */
  readonly number: number;
  readonly theme: Theme;
  readonly role: Role;
  readonly level: Level;
}

/** Stands for "all that the layout has", or for the calibrated limit. */
export const AUTOMATIC = -1;

export interface LevelDesign extends Texts, Pick<Level, 'fuse' | 'hasFireflies' | 'isGenerous'> {
  /** `normal` unless given. */
  readonly role?: Role;
  readonly gems: number;
  readonly goals: readonly Objective[];
  /** The clock limits it, instead of a number of moves. */
  readonly isTimed?: true;
  /** Rows of signs; `rules/board.ts` has the legend. Each may have its row of tracks beside it. */
  readonly layout: string;
}

export interface CampaignDesign {
  readonly theme: Theme;
  readonly name: Texts;
  readonly description: Texts;
  readonly difficulty: Difficulty;
  readonly levels: readonly LevelDesign[];
}

export function score(target: number, operator: Operator = '>='): Objective {
  return { type: 'score', subject: null, operator, target };
}

export function matches(target: number, operator: Operator = '>='): Objective {
  return { type: 'matches', subject: null, operator, target };
}

export function collect(subject: Colour, target: number, operator: Operator = '>='): Objective {
  return { type: 'collect', subject, operator, target };
}

export function clear(subject: Obstacle, target = AUTOMATIC): Objective {
  return { type: 'clear', subject, operator: '>=', target };
}

export function fire(subject: Special, target: number, operator: Operator = '>='): Objective {
  return { type: 'fire', subject, operator, target };
}

export function composed(
  name: Texts,
  weights: Partial<Record<CountedEvent, number>>,
  target: number,
): Objective {
  const terms = Object.entries(weights).map(([event, weight]) => ({
    event: event as CountedEvent,
    weight,
  }));
  return { type: 'composed', subject: null, formula: { name, terms }, operator: '>=', target };
}

/** States the calibrated limit as an objective of its own. */
export function within(type: 'moves' | 'time'): Objective {
  return { type, subject: null, operator: '<=', target: AUTOMATIC };
}
