import type { OnlineSession } from '@/lib/games/connect-four/client/online/session';
import type { OnlineState } from '@/lib/games/connect-four/client/online/state';
import type { Game } from '@/lib/games/connect-four/contract';
import type { Tag } from '@/lib/games/connect-four/rules/board';

/** What every part of a loaded online game's page gets. */
export interface OnlineProps {
  readonly session: OnlineSession;
  readonly state: OnlineState;
  readonly game: Game;
}

export function nameOf({ players }: Game, tag: Tag): string {
  return players.find(({ playerTag }) => playerTag === tag)?.name ?? '';
}

export function opponentName({ players, you }: Game): string {
  return players.find(({ playerTag }) => playerTag !== you)?.name ?? '';
}
