import { floor } from '@/lib/engine/math';
import { WAVES, type Wave } from '../content/monsters';
import type { Lineup } from './state';

const OPENING_ROUNDS = 3;
const ROUNDS_PER_STAGE = 7;
const CAROUSEL_STEP = 4;
const AUGMENT_ROUNDS = ['2-1', '3-2', '4-2'];

/** Round 7-6. Rounds count from 1. */
export const LAST_ROUND = 44;

export type RoundKind = 'monsters' | 'duel' | 'carousel';

export function stageOf(round: number): number {
  return floor((round - OPENING_ROUNDS - 1) / ROUNDS_PER_STAGE) + 2;
}

function stepOf(round: number): number {
  return round <= OPENING_ROUNDS ? round : ((round - OPENING_ROUNDS - 1) % ROUNDS_PER_STAGE) + 1;
}

/** Stage and step, such as "2-1". */
export function labelOf(round: number): string {
  return `${stageOf(round)}-${stepOf(round)}`;
}

export function waveOf(round: number): Wave | undefined {
  return WAVES[labelOf(round)];
}

export function waveLineup({ monsters }: Wave): Lineup {
  return {
    units: monsters.map(([kind, x, y]) => ({ kind, x, y, stars: 1, items: [] })),
    augments: [],
  };
}

export function kindOf(round: number): RoundKind {
  if (waveOf(round)) {
    return 'monsters';
  }
  return stepOf(round) === CAROUSEL_STEP ? 'carousel' : 'duel';
}

export function offersAugments(round: number): boolean {
  return AUGMENT_ROUNDS.includes(labelOf(round));
}
