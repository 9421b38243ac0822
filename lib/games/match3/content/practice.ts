import { range } from '@/lib/engine/math';
import { type Stage, score } from './design';

/** For a page that has reached no level yet, and cannot reach the server. */
export const PRACTICE: Stage = {
  name: { de: 'Freies Spiel', en: 'Free Play' },
  number: 1,
  theme: 'vault',
  role: 'normal',
  level: {
    layout: ['_......_', ...range(6).map(() => '........'), '_......_'],
    gemKinds: 5,
    moveLimit: 25,
    timeLimit: null,
    objectives: [score(6000)],
    starScores: [12_000, 18_000],
  },
};
