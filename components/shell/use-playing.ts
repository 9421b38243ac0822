import { useEffect } from 'react';
import { create } from 'zustand';

const useRunningGames = create(() => 0);

/** Tells the site that a game is under way, and neither paused nor over. */
export function usePlaying(isPlaying: boolean): void {
  useEffect(() => {
    if (!isPlaying) {
      return undefined;
    }
    useRunningGames.setState((count) => count + 1, true);
    return () => useRunningGames.setState((count) => count - 1, true);
  }, [isPlaying]);
}

/** While this is true, whatever can wait does. */
export function useIsPlaying(): boolean {
  return useRunningGames((count) => count > 0);
}
