// What the values of a game's positions say about the game. Nothing here searches.
import { max } from '@/lib/engine/math';
import type { Value, Values } from './values';

/** Longer than any game lasts. */
const MANY_MOVES = 200;

export type Mistake = 'winToLoss' | 'winToDraw' | 'drawToLoss';

/** Orders values for the side that has the choice: proved wins above 1, proved losses below -1. */
export function meritOf(value: Value): number {
  if (value.outcome === 'unknown') {
    return value.estimate;
  }
  if (value.outcome === 'draw') {
    return 0;
  }
  const merit = 2 + MANY_MOVES - (value.moves ?? MANY_MOVES);
  return value.outcome === 'win' ? merit : -merit;
}

export function bestColumns(values: Values): number[] {
  const best = max(...values.map((value) => (value ? meritOf(value) : -Infinity)));
  return values.flatMap((value, column) => (value && meritOf(value) === best ? [column] : []));
}

/** The position's value for the side to move. It claims no more than all columns together prove. */
export function positionValue(values: Values): Value | undefined {
  const best = values[bestColumns(values)[0] ?? -1];
  const others = values.filter((value) => value !== null);
  const hasUnknown = others.some(({ outcome }) => outcome === 'unknown');
  if (best?.outcome === 'draw' && hasUnknown) {
    return { outcome: 'unknown', estimate: 0 };
  }
  if (best?.outcome === 'win') {
    const isOpen = (value: Value) =>
      value.outcome === 'unknown' || (value.outcome === 'win' && value.moves === null);
    // No search misses a win in one, so nothing open can be quicker than a win in two.
    return others.some(isOpen) && (best.moves ?? 0) > 2 ? { ...best, moves: null } : best;
  }
  return best ?? undefined;
}

/** Only what is proved counts: a better column, and the outcome of the one that was played. */
export function mistakeIn(values: Values, played: number): Mistake | null {
  const offers = (outcome: Value['outcome']) => values.some((value) => value?.outcome === outcome);
  const outcome = values[played]?.outcome;
  if (offers('win') && (outcome === 'loss' || outcome === 'draw')) {
    return outcome === 'loss' ? 'winToLoss' : 'winToDraw';
  }
  return outcome === 'loss' && offers('draw') ? 'drawToLoss' : null;
}
