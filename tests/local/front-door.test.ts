import { isIP } from 'node:net';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { trustProxies } from '@/local/launcher/forwarding';
import { takePort } from '@/local/launcher/front-door';

/** A door on loopback, before a site that answers with the headers that it was given. */
async function openDoor(trusted) {
  const door = await takePort('127.0.0.1', 0, trusted);
  onTestFinished(door.close);
  door.open({ request: (request, response) => response.end(JSON.stringify(request.headers)) });
  const ask = async (headers) => (await fetch(`http://127.0.0.1:${door.port}`, { headers })).json();
  return { door, ask };
}

function rewritten(forwarding, remoteAddress, headers) {
  forwarding.rewrite({ headers, socket: { remoteAddress } });
  return headers;
}

const muteWarnings = () => vi.spyOn(console, 'warn').mockImplementation(() => undefined);

test.each([
  ['203.0.113.7', '203.0.113.7'],
  ['198.51.100.1, 203.0.113.7', '203.0.113.7'],
  ['198.51.100.1,203.0.113.7 , 10.1.2.3', '203.0.113.7'],
  ['10.9.9.9, 10.1.2.3', '10.9.9.9'],
  ['2001:db8::7', '2001:db8::7'],
  ['203.0.113.7:4711, 10.1.2.3:80', '203.0.113.7'],
  ['[2001:db8::7]:4711', '2001:db8::7'],
  ['nonsense, 203.0.113.7', '203.0.113.7'],
  ['198.51.100.1, unknown, 10.1.2.3', '10.1.2.3'],
  ['198.51.100.1, 1:2:3', '127.0.0.1'],
  [' , ,', '127.0.0.1'],
])('behind trusted proxies, %j is the visitor %s', async (header, visitor) => {
  const { door, ask } = await openDoor(['127.0.0.1', '10.0.0.0/8']);
  expect((await ask({ 'x-forwarded-for': header }))['x-forwarded-for']).toBe(visitor);
  expect(door.untrustedProxy()).toBeNull();
});

test('whatever the header holds, the site is given one address', () => {
  const forwarding = trustProxies(['loopback']);
  const hop = fc.oneof(fc.ipV4(), fc.ipV6(), fc.ipV4Extended(), fc.string(), fc.constant('::1'));
  fc.assert(
    fc.property(fc.array(hop), (hops) => {
      const headers = rewritten(forwarding, '::ffff:127.0.0.1', { 'x-forwarded-for': hops.join() });
      expect(isIP(headers['x-forwarded-for'])).not.toBe(0);
    }),
  );
});

test('a nearby peer that is not trusted is not believed, and gets one warning', async () => {
  const warn = muteWarnings();
  const { door, ask } = await openDoor();
  await ask({});
  expect(door.untrustedProxy()).toBeNull();

  for (const claim of ['203.0.113.7', '203.0.113.8']) {
    expect((await ask({ 'x-forwarded-for': claim }))['x-forwarded-for']).toBe('127.0.0.1');
  }
  expect(door.untrustedProxy()).toBe('127.0.0.1');
  expect(warn.mock.calls.map(([line]) => JSON.parse(line))).toMatchObject([
    {
      level: 'warn',
      event: 'untrusted_proxy',
      message: expect.stringContaining('--trust-proxy 127.0.0.1'),
    },
  ]);
});

test.each([
  ['::ffff:192.168.1.5', 'x-forwarded-for', '192.168.1.5'],
  ['172.17.0.1', 'x-real-ip', '172.17.0.1'],
  ['fd00::1', 'forwarded', 'fd00::1'],
  ['203.0.113.9', 'x-forwarded-for', null],
  ['10.0.0.1', 'x-real-ip', null],
])('%s sending %s is warned about as %s', (peer, header, named) => {
  muteWarnings();
  const forwarding = trustProxies(['10.0.0.1']);
  expect(rewritten(forwarding, peer, { [header]: '198.51.100.1' })['x-forwarded-for']).toBe(peer);
  expect(forwarding.untrustedProxy()).toBe(named);
});

test.each([
  [{}, 'http'],
  [{ 'x-forwarded-proto': 'https' }, 'https'],
  [{ 'x-forwarded-proto': 'HTTPS, http' }, 'https'],
  [{ 'x-forwarded-proto': 'gopher' }, 'http'],
  [{ origin: 'https://games.example' }, 'https'],
  [{ origin: 'http://games.example' }, 'http'],
])('a request with %j came over %s', (headers, scheme) => {
  const sent = { host: 'games.example', ...headers };
  expect(rewritten(trustProxies([]), '127.0.0.1', sent)['x-forwarded-proto']).toBe(scheme);
});
