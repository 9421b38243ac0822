import { implement } from '../api/app';
import { writeOnce } from '../api/write-once';
import { countError } from '../errors/count';
import { eventRoutes } from './contract';
import { recordEvents } from './record';

export const eventEndpoints = implement(eventRoutes, {
  record: (caller, { body }) => {
    const events = body.events.map((event) => ({ ...event, playerId: caller.playerId }));
    return writeOnce(caller, async () => recordEvents(events, 'browser'));
  },

  reportError: (caller, { body }) =>
    writeOnce(caller, async () => [countError('browser', body.game ?? 'site', body.message)]),
});
