import { create } from 'zustand';

export const useRunningGames = create(() => 0);

/** While this is true, whatever can wait does. */
export function useIsPlaying(): boolean {
  return useRunningGames((count) => count > 0);
}
