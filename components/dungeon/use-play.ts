import { createContext, type ReactNode, use } from 'react';
import { useStore } from 'zustand';
import type { Play } from '@/lib/games/dungeon/client/play';
import type { PlayState } from '@/lib/games/dungeon/client/play-state';

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  const play = use(PlayContext);
  if (!play) {
    throw new Error('The HUD and the panels belong inside a Stage.');
  }
  return play;
}

export function usePlayState<T>(select: (state: PlayState) => T): T {
  return useStore(usePlay().store, select);
}

/** What a co-op room adds to the stage. */
export interface TeamParts {
  readonly partnerName: string;
  readonly plate: ReactNode;
  readonly notices: ReactNode;
  readonly menu: ReactNode;
  /** In a party's round, it takes the place of the panel at a run's end. */
  readonly ending?: ReactNode;
}

/** Null in a solo run. */
export const TeamContext = createContext<TeamParts | null>(null);

/** What the daily puts in place of the souls, the blueprints and two panels. */
export interface DailyParts {
  readonly plate: ReactNode;
  readonly briefing: ReactNode;
  readonly pause: ReactNode;
  readonly ending: ReactNode;
}

/** Null in any other run. */
export const DailyContext = createContext<DailyParts | null>(null);
