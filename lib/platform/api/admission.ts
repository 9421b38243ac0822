import { type GameName, gameOfPath } from '../game-names';
import type { Language } from '../language';
import type { Player } from '../players/contract';
import { type Refusal, refusals } from './refusal';
import type { Input, Route } from './route';

// Who is let in follows from a route's path, so that no new route can forget a check.

export function isAdminRoute({ path }: Route): boolean {
  return path.startsWith('/api/admin/');
}

export function followsMerge(route: Route): boolean {
  return route.followsMerge ?? gameOfPath(route.path) !== undefined;
}

/** What is checked about the player with a request's first read. */
export interface Terms {
  readonly despiteBan?: true;
  /** The game whose data the request touches. */
  readonly game?: GameName;
  /** Refused while that game is closed. */
  readonly isPlay?: boolean;
  /** The game's reset count under which the sender's browser copy was made. */
  readonly resetCount?: number;
}

export function termsOf(route: Route, input: Input<Route>, resetCount: string | undefined): Terms {
  const isSave = route.path.startsWith('/api/saves/');
  const game = gameOfPath(isSave ? `/${input.params?.game}` : route.path);
  return {
    despiteBan: route.despiteBan,
    game,
    // A save that is on its way when the game closes must not be lost.
    isPlay: game !== undefined && !(isSave && route.method !== 'get'),
    resetCount: resetCount === undefined ? undefined : Number(resetCount),
  };
}

/** `closure` is the admin's note if the game is closed. Admins may still play, to check their work. */
export function turnAway(
  player: Player,
  closure: string | null,
  { despiteBan, game, resetCount = Number.POSITIVE_INFINITY }: Terms,
  language: Language,
): Refusal | undefined {
  if (player.ban && !despiteBan) {
    return refuseBanned(player.ban, language);
  }
  if (closure !== null && !player.isAdmin) {
    return refusals.game_closed.with({ note: closure });
  }
  return game && resetCount < (player.resets[game] ?? 0) ? refusals.progress_reset : undefined;
}

function refuseBanned({ reason, until }: NonNullable<Player['ban']>, language: Language) {
  const style = { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' } as const;
  const time = new Date(until).toLocaleString(language, style);
  return refusals.banned.with({ reason, until: `${time} UTC` });
}
