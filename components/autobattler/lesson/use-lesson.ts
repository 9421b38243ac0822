import { isTaught, type Part, REVEALS, useLesson } from '@/lib/games/autobattler/client/lesson';
import { useGame } from '../context';

export function useIsTaught(): boolean {
  const lesson = useLesson();
  return useGame(({ state }) => isTaught(state, lesson));
}

/** Whether a part of the screen is shown. Outside the lesson, all are. */
export function useShows(): (part: Part) => boolean {
  const isOn = useIsTaught();
  const round = useGame(({ state }) => state.round);
  const holding = useGame((game) => (isOn ? game.holding : null));
  return (part) => !holding || REVEALS[part](round, holding);
}
