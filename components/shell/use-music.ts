import { useEffect, useEffectEvent } from 'react';
import { playMusic } from '@/lib/canvas/music/player';
import type { Intensity, Theme } from '@/lib/canvas/music/score';

/** Plays a theme while the component is mounted. `intensityOf` is polled; null is silence. */
export function useMusic(theme: Theme, intensityOf: () => Intensity | null): void {
  const read = useEffectEvent(intensityOf);
  useEffect(() => {
    const life = new AbortController();
    playMusic(theme, read, life.signal);
    return () => life.abort();
  }, [theme]);
}
