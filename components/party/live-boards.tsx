import { useTranslations } from 'next-intl';
import { type ComponentType, lazy, Suspense, useEffect } from 'react';
import type { GameName } from '@/lib/platform/game-names';
import type { Round } from '@/lib/platform/parties/contract';
import { useLiveScores, useSession } from './context';

/** A board fills the width that it is given. Of the texts, it has only the site's. */
export interface RoundBoardProps {
  /** The `data` of the game's `LiveBoard`. */
  readonly data: unknown;
  /** The players' names, in the order of its `seats`. */
  readonly names: readonly string[];
}

/** Each is loaded with `lazy`. A game without one shows its standings alone. */
const BOARDS: Partial<Record<GameName, ComponentType<RoundBoardProps>>> = {
  'connect-four': lazy(() => import('@/components/connect-four/round-board')),
  autobattler: lazy(() => import('@/components/autobattler/round-board')),
  dungeon: lazy(() => import('@/components/dungeon/round-board')),
  match3: lazy(() => import('@/components/match3/round-board')),
  raycaster: lazy(() => import('@/components/raycaster/round-board')),
};

export function LiveBoards({ round: { id, game, state, boards, standings } }: { round: Round }) {
  const t = useTranslations('party.round');
  const session = useSession();
  useLiveScores();
  useEffect(() => {
    const life = new AbortController();
    if (state === 'running') {
      session.watchBoards(id, life.signal);
    }
    return () => life.abort();
  }, [session, id, state]);

  const Board = BOARDS[game];
  const nameOf = (seat: number) => standings.find((each) => each.seat === seat)?.name || t('gone');
  if (!Board || boards.length === 0) {
    return null;
  }
  return (
    <ul
      aria-label={t('boards')}
      className="grid grid-cols-[repeat(auto-fit,minmax(min(11rem,45%),1fr))] gap-3"
    >
      <Suspense>
        {boards.map(({ seats, data }) => (
          <li
            key={seats.join()}
            className="mx-auto w-full max-w-[min(40rem,58dvh)] has-data-wide:max-w-3xl min-w-0 rounded-2xl bg-night-900 p-2"
          >
            <Board data={data} names={seats.map(nameOf)} />
          </li>
        ))}
      </Suspense>
    </ul>
  );
}
