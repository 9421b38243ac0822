import { expect, test, vi } from 'vitest';
import { orderWrite } from '@/lib/games/autobattler/client/orders';
import { Session } from '@/lib/games/autobattler/client/session';
import { createGame } from '@/lib/games/autobattler/rules/game';
import { stateOf } from '@/lib/games/autobattler/server/views';
import { openScope } from '@/lib/platform/browser/store/page';
import { deviceOf } from '../../../support/browser';

vi.mock('@/lib/platform/browser/store/page');
vi.mock('@/lib/canvas/audio');

test('orders that another page sent in vain are reported once, when the game is opened', async () => {
  const refusal = { ok: false, status: 409, code: 'stale_version', message: 'Moved on' };
  const device = deviceOf({ request: async () => refusal });
  const scope = device.scope('autobattler');
  openScope.mockResolvedValue(scope);
  scope.enqueue(orderWrite('0000abcd', { action: 'buy', slot: 0 }, 1));
  await device.flush();

  const seed = { table: [1, 2, 3, 4], fights: [5, 6, 7, 8] };
  const game = createGame({ seed, difficulty: 'easy' });
  const state = stateOf({ id: '0000abcd', version: 2, difficulty: 'easy', game }, 'en');
  async function complaintOnOpening() {
    const session = new Session(state, new AbortController().signal);
    await session.scope;
    return session.store.getState().complaint;
  }
  expect([await complaintOnOpening(), await complaintOnOpening()]).toEqual([
    { cause: refusal },
    null,
  ]);
});
