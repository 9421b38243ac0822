import { type Endpoint, implement } from '../api/app';
import type { GameHooks } from '../game-hooks';
import { siteRoutes } from './contract';

export function siteEndpoints(games: readonly GameHooks[]): Endpoint[] {
  return implement(siteRoutes, {
    status: async () => 'Running',

    async resume(caller) {
      const searches = games.flatMap((game) =>
        game.findResumable(caller.playerId).map((query) => ({ game: game.name, query })),
      );
      const results = await caller.read(...searches.map(({ query }) => query));

      return searches
        .flatMap(({ game }, index) => (results[index] ?? []).map((row) => ({ game, ...row })))
        .sort((a, b) => b.rank - a.rank)
        .flatMap(({ game, href }) => (href ? [{ game, href }] : []));
    },
  });
}
