import { commit } from '@/db/commit';
import { implement } from '../api/app';
import { LOST_RACE, retryLostRaces } from '../api/race';
import { eventRoutes } from './contract';
import { recordEvents } from './record';

export const eventEndpoints = implement(eventRoutes, {
  record: (caller, { body }) =>
    retryLostRaces(async () => {
      await caller.read();
      if (caller.earlier) {
        return {};
      }
      const events = body.events.map((event) => ({ ...event, playerId: caller.playerId }));
      return (await commit([...recordEvents(events, 'browser'), ...caller.receipt()]))
        ? {}
        : LOST_RACE;
    }),
});
