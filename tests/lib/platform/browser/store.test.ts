import { describe, expect, test, vi } from 'vitest';
import { NOBODY } from '@/lib/platform/browser/store/keys';
import { storePlayer } from '@/lib/platform/browser/stored-player';
import { deviceOf, memoryDatabase, memoryStorage, ownerOf, reopen } from '../../../support/browser';

const never = () => new Promise(() => undefined);
const blocked = () => Promise.reject(new Error('Blocked'));
const refusal = (status, code) => ({ ok: false, status, code, message: '' });
const writeOf = (id, more = {}) => ({
  queue: 'q',
  id,
  sequence: 1,
  method: 'PUT',
  path: `/${id}`,
  body: {},
  ...more,
});
const idsIn = (scope) => scope.pending('q').map(({ id }) => id);

describe('the store', () => {
  test('has the last write of a page that closed before IndexedDB had taken it', async () => {
    const [database, storage] = [memoryDatabase(), memoryStorage()];
    await deviceOf({ database, storage }).scope('site').set('draft', 'old');
    const closing = await reopen({ host: { database, storage } });
    database.write = never;
    closing.scope('site').set('draft', 'last');

    const next = await reopen({ host: { database: memoryDatabase(database.records), storage } });
    expect(next.scope('site').get('draft')).toBe('last');
    expect([...database.records.values()]).toMatchObject([{ value: 'last' }]);
    expect([...storage.entries]).toEqual([]);
  });

  test('forgets deletions in time, so that hours of saving do not fill the memory', async () => {
    let now = 0;
    const { store } = deviceOf({ now: () => now });
    for (let save = 0; save < 1000; save++) {
      now += 10_000;
      await store.set(`key-${save}`, save);
      store.delete(`key-${save}`);
    }
    expect(store.records.size).toBe(7);
  });

  test('works with either storage blocked, and knows when both are', async () => {
    const noDatabase = { database: { write: blocked, readAll: blocked } };
    const noJournal = { storage: { ...memoryStorage(), setItem: () => false } };
    for (const host of [noDatabase, noJournal]) {
      const device = deviceOf(host);
      expect(await device.scope('site').set('draft', 1)).toBe(true);
      expect((await reopen(device)).scope('site').get('draft')).toBe(1);
    }
    const device = deviceOf({ ...noDatabase, ...noJournal });
    expect([await device.scope('site').set('draft', 1), device.store.isDurable]).toEqual([
      false,
      false,
    ]);
    await device.store.refresh();
    expect(device.scope('site').get('draft')).toBe(1);
  });
});

describe('the outbox', () => {
  test.each([
    [0, 'unreachable'],
    [503, 'game_closed'],
    [429, 'too_fast'],
    [401, 'not_signed_in'],
    [413, 'storage_full'],
    [409, 'newer_save'],
  ])('keeps a write after %i %s, and sends none past it', async (status, code) => {
    const request = vi.fn(async () => refusal(status, code));
    const scope = deviceOf({ request }).scope('dungeon');
    scope.enqueue(writeOf('a'));
    scope.enqueue(writeOf('b'));
    expect([await scope.flush('q'), idsIn(scope), request.mock.calls.length]).toEqual([
      false,
      ['a', 'b'],
      1,
    ]);
  });

  test('drops a write that is refused for good, with the rest only if they depend on it', async () => {
    const request = vi.fn(async () => refusal(409, 'stale_version'));
    const scope = deviceOf({ request }).scope('dungeon');
    for (const write of [writeOf('a'), writeOf('b', { isPrerequisite: true }), writeOf('c')]) {
      scope.enqueue(write);
    }
    expect([await scope.flush('q'), idsIn(scope)]).toEqual([true, []]);
    expect(request.mock.calls.map(([, path]) => path)).toEqual(['/a', '/b']);
  });

  test('starts to send without an await, and another page repeats it under the same key', async () => {
    const device = deviceOf({ request: vi.fn(never) });
    device.scope('dungeon').enqueue(writeOf('a'));
    device.flush();
    expect(device.host.request).toHaveBeenCalledOnce();
    (await reopen(device)).flush();
    const [first, second] = device.host.request.mock.calls;
    expect(second).toEqual(first);
    expect(first[2]).toMatchObject({ playerId: 'ada', resetCount: 0, keepalive: true });
  });

  test('keeps a write that has grown while it was being sent', async () => {
    const scope = deviceOf({ request: async () => ({ ok: true, data: {} }) }).scope('dungeon');
    scope.enqueue(writeOf('a'));
    const sending = scope.flush('q');
    scope.enqueue(writeOf('a', { sequence: 2 }));
    await sending;
    expect(scope.pending('q')).toMatchObject([{ id: 'a', sequence: 2 }]);
  });
});

describe("a player's records", () => {
  test('reach neither another player nor the time after a reset', async () => {
    const device = deviceOf();
    device.scope('dungeon').enqueue(writeOf('a'));
    device.scope('match3').enqueue(writeOf('b'));
    await (await reopen(device, ownerOf('bo'))).flush();
    expect(device.host.request).not.toHaveBeenCalled();
    const reset = await reopen(device, ownerOf('ada', { dungeon: 1 }));
    expect(reset.outbox.pending('')).toMatchObject([{ id: 'b' }]);
  });

  test("pass from a guest, or from nobody, to the heir, but for the copies of the guest's saves", () => {
    for (const former of [ownerOf('guest'), NOBODY]) {
      const device = deviceOf({}, former);
      const scope = device.scope('dungeon');
      scope.enqueue(writeOf('a'));
      scope.set('copy/save:solo', {});
      device.setOwner(ownerOf('ada', { dungeon: 2 }, [former.id]));
      scope.enqueue(writeOf('b'));
      expect(device.store.list('').map(({ key }) => key)).toEqual([
        'ada/dungeon/2/outbox/q/a/1',
        'ada/dungeon/2/outbox/q/b/1',
      ]);
    }
  });

  test('of a first visit without a connection go to the first guest, and to no later one', () => {
    const storage = memoryStorage();
    const formerlyOf = (id, isGuest) => storePlayer(storage, { id, isGuest }, []).formerly;
    expect([
      formerlyOf('first', true),
      formerlyOf('second', true),
      formerlyOf('ada', false),
    ]).toEqual([[NOBODY.id], [], [NOBODY.id]]);
  });

  test('stay with them on a page that lingers after they have signed out', () => {
    const device = deviceOf();
    const scope = device.scope('dungeon');
    device.setOwner(ownerOf('next guest'));
    scope.enqueue(writeOf('a'));
    expect(idsIn(device.scope('dungeon'))).toEqual([]);
  });
});
