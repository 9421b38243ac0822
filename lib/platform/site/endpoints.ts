import { timingSafeEqual } from 'hono/utils/buffer';
import { type Endpoint, implement } from '../api/app';
import { refusals } from '../api/refusal';
import type { GameData } from '../game-data';
import type { RoomHooks } from '../game-hooks';
import { limitCodeGuesses } from '../join-codes';
import { optionalSetting } from '../settings';
import { cleanUp } from './clean-up';
import { siteRoutes } from './contract';
import { checkHealth } from './health';

export function siteEndpoints(games: readonly RoomHooks[], data: readonly GameData[]): Endpoint[] {
  return implement(siteRoutes, {
    status: async () => 'Running',
    health: checkHealth,

    async cron({ context }) {
      const secret = optionalSetting('CRON_SECRET');
      const isAllowed =
        secret &&
        (await timingSafeEqual(context.req.header('authorization') ?? '', `Bearer ${secret}`));
      return isAllowed ? cleanUp(data) : refusals.wrong_cron_secret;
    },

    findCode: (caller, { params: { code } }) =>
      limitCodeGuesses(
        caller,
        async () => {
          const searches = games.flatMap(({ name, invites }) => {
            const query = invites?.findByCode?.(code, caller.playerId);
            return query ? [{ game: name, href: invites?.prefix + code, query }] : [];
          });
          const results = await caller.read(...searches.map(({ query }) => query));
          const found = searches.filter((_, index) => results[index]?.length);
          return found.length > 0
            ? found.map(({ game, href }) => ({ game, href }))
            : refusals.unknown_code;
        },
        ...games.flatMap(({ invites }) => invites?.hostsOf?.(code) ?? []),
      ),

    async resume(caller) {
      const searches = games.flatMap((game) =>
        game.findResumable(caller.playerId).map((query) => ({ game: game.name, query })),
      );
      const results = await caller.read(...searches.map(({ query }) => query));

      return searches
        .flatMap(({ game }, index) => (results[index] ?? []).map((row) => ({ game, ...row })))
        .sort((a, b) => b.rank - a.rank)
        .flatMap(({ game, href, isYourTurn }) =>
          href ? [{ game, href, ...(isYourTurn && { isYourTurn }) }] : [],
        );
    },
  });
}
