import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { clientFor } from '@/lib/platform/browser/client';
import { send } from '@/lib/platform/browser/http';
import { request, usePlayer } from '@/lib/platform/browser/player';

test('any text stays inside its own part of the address', () => {
  const client = clientFor(send);
  const text = fc.string({ unit: 'grapheme', minLength: 1 }).filter((one) => !/^\.\.?$/.test(one));
  const stays = fc.property(text, text, (slot, q) => {
    const path = client.url('/api/{game}/{slot}/x', { params: { game: 'g', slot }, query: { q } });
    const { pathname, searchParams } = new URL(path, 'http://site');
    expect(pathname.split('/').map(decodeURIComponent)).toEqual(['', 'api', 'g', slot, 'x']);
    expect([...searchParams]).toEqual([['q', q]]);
  });
  fc.assert(stays, { seed: 1, examples: [['a/b?c#{game}$&', 'a&b=c+%']] });
});

test('a field without a value is left out of the query', () => {
  const { url } = clientFor(send);
  expect(url('/api/list', { query: { cursor: undefined } })).toBe('/api/list');
  expect(url('/api/list', { query: { cursor: undefined, limit: 0 } })).toBe('/api/list?limit=0');
});

test('a write leaves before the first await, with its options, as a closing page needs', async () => {
  const fetch = vi.fn(async () => Response.json({ revision: 2 }));
  vi.stubGlobal('fetch', fetch);
  usePlayer.setState({ player: { id: 'ada' } });

  const reply = clientFor(request).post('/api/things/{id}', {
    params: { id: 7 },
    body: { size: 1 },
    idempotencyKey: 'once',
    resetCount: 3,
    keepalive: true,
  });

  expect(fetch.mock.calls).toMatchObject([
    [
      '/api/things/7',
      {
        method: 'POST',
        body: '{"size":1}',
        keepalive: true,
        headers: { 'Idempotency-Key': 'once', 'X-Player-Id': 'ada', 'X-Reset-Count': '3' },
      },
    ],
  ]);
  expect(await reply).toEqual({ ok: true, data: { revision: 2 } });
});

test('a call that does not fit its contract is a type error', () => {
  const project = 'tests/lib/platform/browser/client-types';
  const { status, stdout } = spawnSync(
    process.execPath,
    ['node_modules/typescript/lib/tsc.js', '--project', project],
    { encoding: 'utf8' },
  );
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
