import { useCallback } from 'react';
import { useLifetime } from '@/components/shell/use-lifetime';
import { findPuzzle } from '@/lib/games/connect-four/content/puzzles';

/**
 * The puzzle with this number, or `daily`; null in the first render. The browser picks it, because
 * offline one stored page serves every number and every day.
 */
export function usePuzzle(name: string) {
  return useLifetime(useCallback(() => findPuzzle(name, Date.now()), [name]));
}
