// Where a save's copy and changes stand in the store. This needs no game's code, so every page can
// send what another has left.

import type { GameName } from '../../game-names';
import type { Change } from '../../saves/contract';
import { client } from '../api';
import { COPIES } from './keys';
import type { Write } from './outbox';

export const SAVE_QUEUES = 'save:';

export function copyName(slot: string): string {
  return COPIES + queueName(slot);
}

export function queueName(slot: string): string {
  return SAVE_QUEUES + slot;
}

export function changeWrite(
  { game, slot }: { game: GameName; slot: string },
  id: string,
  change: Omit<Change, 'sentAt'>,
): Write {
  const input = { params: { game, slot, id }, body: { ...change, sentAt: 0 } };
  return {
    queue: queueName(slot),
    id,
    sequence: change.sequence,
    ...client.plan.put('/api/saves/{game}/{slot}/changes/{id}', input),
    answerTo: copyName(slot),
    isTimed: true,
  };
}
