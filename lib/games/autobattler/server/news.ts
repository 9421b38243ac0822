// Shops are secret, so an event says no more than that there is something to read.
import type { Caller } from '@/lib/platform/api/caller';
import { publishCoalesced } from '@/lib/platform/realtime/coalesce';
import { publish } from '@/lib/platform/realtime/publish';
import { eventChannel } from '@/lib/platform/realtime/token';
import { type SavedTable, tableVersionOf } from './saved';

/** A fight, a turn at the carousel, or the end: pages read at once. */
export function announceStep({ request }: Caller, saved: SavedTable): Promise<unknown> {
  const { channel, revision } = saved.table;
  const event = { name: 'Stepped', data: { version: tableVersionOf(saved) } };
  return publish(
    eventChannel('autobattler', channel),
    `${channel}.${revision}`,
    [event],
    request.log,
  );
}

/** Something that the others can scout has changed. */
export function announceChange({ request }: Caller, { table }: SavedTable): Promise<void> {
  return publishCoalesced(table.channel, () => eventChannel('autobattler', table.channel), request);
}
