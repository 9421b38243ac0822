import { useStore } from 'zustand';
import type { Play } from '@/lib/games/match3/client/play';
import type { Session } from '@/lib/games/match3/client/session';
import { resultOf } from '@/lib/games/match3/rules/game';

/** The server's result as soon as there is one, and until then the board's. */
export function useResult(session: Session, play: Play) {
  const verdict = useStore(session.store, (state) => state.verdict);
  const played = resultOf(play.game);
  if (verdict?.ok === false) {
    return { completed: false, score: 0, stars: 0, status: 'refused' } as const;
  }
  if (!verdict) {
    return { ...played, status: 'unanswered' } as const;
  }
  const booked = verdict.data;
  const isSame = booked.completed === played.completed && booked.score === played.score;
  return { ...booked, status: isSame ? 'booked' : 'superseded' } as const;
}
