// Where a save's copy and changes stand in the store. This needs no game's code, so every page can
// send what another has left.
import type { Change } from '../../saves/contract';
import type { Place } from '../../saves/rows';
import { COPIES } from './keys';
import type { Write } from './outbox';

export type ChangeBody = Omit<Change, 'sentAt'>;

export const SAVE_QUEUES = 'save:';

export function copyName(slot: string): string {
  return COPIES + queueName(slot);
}

export function queueName(slot: string): string {
  return SAVE_QUEUES + slot;
}

export function savePath({ game, slot }: Place): string {
  return `/api/saves/${game}/${encodeURIComponent(slot)}`;
}

export function changeWrite(place: Place, id: string, body: ChangeBody): Write<ChangeBody> {
  return {
    queue: queueName(place.slot),
    id,
    sequence: body.sequence,
    method: 'PUT',
    path: `${savePath(place)}/changes/${id}`,
    body,
    answerTo: copyName(place.slot),
    isTimed: true,
  };
}
