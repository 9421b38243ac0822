import { useEffect } from 'react';
import { keepAwake } from '@/lib/canvas/screen';
import { useRunningGames } from './use-is-playing';

/** While a game is neither paused nor over, the screen stays on and the site's news waits. */
export function usePlaying(isPlaying: boolean): void {
  useEffect(() => {
    if (!isPlaying) {
      return undefined;
    }
    const life = new AbortController();
    keepAwake(life.signal);
    useRunningGames.setState((count) => count + 1, true);
    return () => {
      life.abort();
      useRunningGames.setState((count) => count - 1, true);
    };
  }, [isPlaying]);
}
