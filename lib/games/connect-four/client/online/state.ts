import type { Failure } from '@/lib/platform/browser/http';
import type { Game } from '../../contract';
import type { Move } from '../../rules/match';
import { isRematchOpen } from '../../rules/rematch';
import type { RelayState } from './connection';

export interface OnlineState {
  readonly game: Game | null;
  /** A disc that has fallen here, and that the server has not confirmed yet. */
  readonly pending: Move | null;
  /** Why the game could not be read, or why the last action was refused. */
  readonly failure: Failure | null;
  /** The last request got no answer. */
  readonly isOffline: boolean;
  readonly relay: RelayState;
  /** Null while the relay cannot tell. */
  readonly isOpponentHere: boolean | null;
  /** The server has said that the opponent has not opened the running game yet. */
  readonly isOpponentOnTheWay: boolean;
  /** Add this to `Date.now()` to get the server's time. */
  readonly clockOffsetMs: number;
}

export const INITIAL_STATE: OnlineState = {
  game: null,
  pending: null,
  failure: null,
  isOffline: false,
  relay: 'connecting',
  isOpponentHere: null,
  isOpponentOnTheWay: false,
  clockOffsetMs: 0,
};

export function hasClaimed(game: Game): boolean {
  return game.you !== null && game.absence !== null && game.absence.playerTag !== game.you;
}

export function canStillChange(game: Game): boolean {
  return game.state !== 'Ended' || isRematchOpen(game);
}

/** In a round, the party's chat takes its place. */
export function hasChat(game: Game): boolean {
  return game.players.length === 2 && !game.inRound;
}

/** The chat outlasts the game. But connections are metered, so a forgotten tab gives up its own. */
export function needsChannel(game: Game, isVisible: boolean): boolean {
  return game.state !== 'Ended' || (isVisible && hasChat(game));
}
