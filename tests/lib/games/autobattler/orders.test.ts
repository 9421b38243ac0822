import { expect, test, vi } from 'vitest';
import { orderWrite } from '@/lib/games/autobattler/client/orders';
import { Session } from '@/lib/games/autobattler/client/session';
import { openScope } from '@/lib/platform/browser/store/page';
import { deviceOf } from '../../../support/browser';
import { newGame, viewOf } from './staging';

vi.mock('@/lib/platform/browser/store/page');
vi.mock('@/lib/canvas/audio');

test('orders that another page sent in vain are reported once, when the game is opened', async () => {
  const refusal = { ok: false, status: 409, code: 'stale_version', message: 'Moved on' };
  const device = deviceOf({ request: async () => refusal });
  const scope = device.scope('autobattler');
  openScope.mockResolvedValue(scope);
  scope.enqueue(orderWrite('0000abcd', { action: 'buy', slot: 0 }, 1, 1));
  await device.flush();

  const state = viewOf(newGame(), 2);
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
