import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { storage } from '@/lib/platform/browser/storage';
import type { State } from '../contract';

interface Viewing {
  /** Otherwise only crits and abilities have one. */
  readonly showsAllNumbers: boolean;
  /** The fight that was begun on this device, and has not been shown to its end. */
  readonly unfinished: { readonly gameId: string; readonly round: number } | null;
}

/** How this device shows fights. */
export const useViewing = create<Viewing>()(
  persist((): Viewing => ({ showsAllNumbers: false, unfinished: null }), {
    name: 'spielkiste.autobattler.viewing',
    version: 1,
    storage: createJSONStorage(() => storage),
  }),
);

export function beginViewing(gameId: string, round: number): void {
  useViewing.setState({ unfinished: { gameId, round } });
}

/** Whether the state's last fight was unfinished. From now on it is not. */
export function finishViewing({ game_id, last_fight }: State): boolean {
  const { unfinished } = useViewing.getState();
  const isThatFight = unfinished?.gameId === game_id && unfinished.round === last_fight?.round;
  if (isThatFight) {
    useViewing.setState({ unfinished: null });
  }
  return isThatFight;
}
