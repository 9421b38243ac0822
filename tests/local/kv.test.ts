import { createClient } from '@vercel/kv';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { serveOnLoopback } from '@/local/http';
import { createKvGateway } from '@/local/kv/gateway';

let service;
let kv;

beforeAll(async () => {
  service = await serveOnLoopback(createKvGateway('token'));
  kv = createClient({ url: service.url, token: 'token', enableAutoPipelining: false });
});
afterAll(() => service.close());

test('objects are stored, kept from being overwritten, and deleted', async () => {
  expect(await kv.set('a', { name: 'Zoë 😀' })).toBe('OK');
  expect(await kv.set('a', {}, { nx: true })).toBeNull();
  expect(await kv.get('a')).toEqual({ name: 'Zoë 😀' });
  expect(await kv.del('a', 'b')).toBe(1);
  expect(await kv.get('a')).toBeNull();
});

test('keys expire, and EXPIRE NX does not prolong them', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const count = () => kv.pipeline().incr('n').expire('n', 10, 'NX').ttl('n').exec();
  await kv.set('brief', 1, { ex: 5 });
  expect(await count()).toEqual([1, 1, 10]);
  vi.setSystemTime(Date.now() + 6000);
  expect(await count()).toEqual([2, 0, 4]);
  expect(await kv.get('brief')).toBeNull();
  vi.setSystemTime(Date.now() + 4000);
  expect(await count()).toEqual([1, 1, 10]);
});

test('what it does not implement, and a wrong token, are refused', async () => {
  await kv.set('word', 'text');
  await expect(kv.incr('word')).rejects.toThrow('not an integer');
  await expect(kv.hgetall('a')).rejects.toThrow('not implemented');
  await expect(kv.set('a', 1, { xx: true })).rejects.toThrow('not implemented');
  await expect(createClient({ url: service.url, token: 'guess' }).get('a')).rejects.toThrow(
    'Unauthorized',
  );
});
