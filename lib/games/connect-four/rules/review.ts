// What the values of a game's positions say about the game. Nothing here searches.
import { max, min, sum } from '@/lib/engine/math';
import type { Value, Values } from './values';

/** Longer than any game lasts. */
const MANY_MOVES = 200;

const JUST_BELOW_A_DRAW = -0.001;

export type Mistake = 'winToLoss' | 'winToDraw' | 'drawToLoss';

/** Orders values for the side that has the choice: proved wins above 1, proved losses below -1. */
export function meritOf(value: Value): number {
  if (value.outcome === 'unknown') {
    return value.cannotWin ? min(value.estimate, JUST_BELOW_A_DRAW) : value.estimate;
  }
  if (value.outcome === 'draw') {
    return 0;
  }
  const merit = 2 + MANY_MOVES - (value.moves ?? MANY_MOVES);
  return value.outcome === 'win' ? merit : -merit;
}

/** The later of two values of a column, unless the earlier one proves more. */
export function sharper(earlier: Value | null | undefined, later: Value): Value {
  return earlier && precisionOf(earlier) > precisionOf(later) ? earlier : later;
}

export function isExact(value: Value): boolean {
  return value.outcome === 'draw' || (value.outcome !== 'unknown' && value.moves !== null);
}

function precisionOf(value: Value): number {
  if (value.outcome === 'unknown') {
    return value.cannotWin ? 1 : 0;
  }
  return isExact(value) ? 3 : 2;
}

/** What a move is worth, given the value of the position that it leads to. */
export function valueOfMoveInto(next: Value): Value {
  if (next.outcome === 'unknown') {
    return { outcome: 'unknown', estimate: 0 - next.estimate };
  }
  if (next.outcome === 'draw') {
    return next;
  }
  return next.outcome === 'win'
    ? { outcome: 'loss', moves: next.moves }
    : { outcome: 'win', moves: next.moves && next.moves + 1 };
}

export function bestColumns(values: Values): number[] {
  const best = max(...values.map((value) => (value ? meritOf(value) : -Infinity)));
  return values.flatMap((value, column) => (value && meritOf(value) === best ? [column] : []));
}

/** The position's value for the side to move. It claims no more than all columns together prove. */
export function positionValue(values: Values): Value | undefined {
  const best = values[bestColumns(values)[0] ?? -1];
  const others = values.filter((value) => value !== null);
  const mayWin = others.some((value) => value.outcome === 'unknown' && !value.cannotWin);
  if (best?.outcome === 'draw' && mayWin) {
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

/** From 0 for a loss to 1 for a win. */
function pointsOf(value: Value): number {
  return value.outcome === 'unknown'
    ? (1 + meritOf(value)) / 2
    : { win: 1, draw: 0.5, loss: 0 }[value.outcome];
}

/**
 * From 0 to 1: one less the points that the moves gave away on average. Moves in a lost position
 * have nothing to give away and are left out, so a side that was always lost has no accuracy.
 */
export function accuracyOf(moves: readonly { values: Values; played: number }[]): number | null {
  const losses = moves.flatMap(({ values, played }) => {
    const points = values.map((value) => (value ? pointsOf(value) : 0));
    const best = max(0, ...points);
    return best === 0 ? [] : best - (points[played] ?? 0);
  });
  return losses.length === 0 ? null : 1 - sum(losses) / losses.length;
}
