import { type Endpoint, implement } from '../api/app';
import { refusals } from '../api/refusal';
import type { RoomHooks } from '../game-hooks';
import { realtimeRoutes } from './contract';
import { issueTicket } from './token';

export function realtimeEndpoints(games: readonly RoomHooks[]): Endpoint[] {
  return implement(realtimeRoutes, {
    async token(caller, { query: { game, id } }) {
      if (game === 'player' && id === caller.playerId) {
        return issueTicket(id, game, id, { events: ['subscribe', 'presence'] });
      }
      const grant = await games.find(({ name }) => name === game)?.grantChannels?.(caller, id);
      return grant ? issueTicket(caller.playerId, game, id, grant) : refusals.not_found;
    },
  });
}
