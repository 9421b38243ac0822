// What Match-3's text and JSON columns hold. The game both writes and reads them, so the type
// checker stops a change to its own types that stored rows would not fit.

export const THEMES = ['vault', 'reef', 'frost', 'stars'] as const;
export const ROLES = ['teaching', 'normal', 'peak'] as const;
export const OPERATORS = ['>=', '<=', '=', '>', '<'] as const;

const TOTALS = ['score', 'matches', 'moves', 'time'] as const;
export const OBJECTIVE_TYPES = [...TOTALS, 'collect', 'clear', 'fire'] as const;

export type Texts = Readonly<Record<'de' | 'en', string>>;

type Colour = 'red' | 'blue' | 'green' | 'yellow' | 'purple' | 'orange' | 'white';
type Obstacle = 'jelly' | 'stone' | 'lock' | 'relic' | 'moss' | 'nut' | 'iron';
type Special = 'line' | 'bomb' | 'prism' | 'combo';

type Objective = { operator: (typeof OPERATORS)[number]; target: number; description?: Texts } & (
  | { type: (typeof TOTALS)[number]; subject: null }
  | { type: 'collect'; subject: Colour }
  | { type: 'clear'; subject: Obstacle }
  | { type: 'fire'; subject: Special }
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
  };
}

export interface Move {
  from: { x: number; y: number };
  to: { x: number; y: number };
  at?: number;
}
