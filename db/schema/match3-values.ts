// What Match-3's text and JSON columns hold. The game both writes and reads them, so the type
// checker stops a change to its own types that stored rows would not fit.

export const THEMES = ['vault', 'reef', 'frost', 'stars', 'grove', 'works'] as const;
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export const ROLES = ['teaching', 'normal', 'peak'] as const;
export const OPERATORS = ['>=', '<=', '=', '>', '<'] as const;

const TOTALS = ['score', 'matches', 'moves', 'time'] as const;
export const OBJECTIVE_TYPES = [...TOTALS, 'collect', 'clear', 'fire', 'composed'] as const;

export type Texts = Readonly<Record<'de' | 'en', string>>;

type Colour = 'red' | 'blue' | 'green' | 'yellow' | 'purple' | 'orange' | 'white';
type Obstacle = 'jelly' | 'stone' | 'lock' | 'relic' | 'moss' | 'nut' | 'iron' | 'dynamite';
type Special = 'line' | 'bomb' | 'prism' | 'combo' | 'firefly';
type Booster = 'hammer' | 'shuffle' | 'bomb' | 'moves';

export type Stock = Readonly<Record<Booster, number>>;

export interface Formula {
  name: Texts;
  terms: readonly { event: 'matches' | 'cascade' | Colour | Obstacle | Special; weight: number }[];
}

type Objective = { operator: (typeof OPERATORS)[number]; target: number; description?: Texts } & (
  | { type: (typeof TOTALS)[number]; subject: null }
  | { type: 'collect'; subject: Colour }
  | { type: 'clear'; subject: Obstacle }
  | { type: 'fire'; subject: Special }
  | { type: 'composed'; subject: null; formula: Formula }
);

export interface Stage {
  name: Texts;
  number: number;
  theme: (typeof THEMES)[number];
  role: (typeof ROLES)[number];
  level: {
    layout: readonly string[];
    gemKinds: number;
    moveLimit: number | null;
    timeLimit: number | null;
    objectives: readonly Objective[];
    starScores: readonly [number, number];
    tracks?: readonly string[];
    fuse?: number;
    hasFireflies?: boolean;
    isGenerous?: boolean;
  };
}

interface Place {
  x: number;
  y: number;
}

export type Action = { at?: number } & (
  | { from: Place; to: Place }
  | { booster: Booster; cell?: Place }
);
