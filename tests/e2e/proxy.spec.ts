import { hasCaddy, startCaddy } from './support/caddy';
import { acceptInvite, createGame, PLAIN, play } from './support/connect-four';
import { ADMIN_PASSWORD, test as base, expect, openAsAdmin } from './support/fixtures';

const test = base.extend({
  async proxied({ newServer }, use) {
    const args = ['--trust-proxy', '127.0.0.1'];
    const server = await newServer({ args, env: { ADMIN_PASSWORD } }).start();
    const caddy = await startCaddy(server);
    await use({ server, caddy });
    await caddy.stop();
  },
});

// biome-ignore lint/suspicious/noSkippedTests: `.ci/run` installs Caddy, so CI always runs it
test.skip(!hasCaddy, 'Caddy is not installed');

test('behind Caddy with TLS, pages, cookies and live moves work, and visitors are told apart', async ({
  proxied: { server, caddy },
  visitor,
}) => {
  await caddy.ready();
  const options = { ...PLAIN, baseURL: caddy.url, ignoreHTTPSErrors: true };
  const [ada, bo] = [await visitor(options), await visitor(options)];
  const frames = [];
  bo.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) =>
      frames.push([socket.url(), JSON.parse(payload).action]),
    ),
  );
  const hasReceived = (wanted) => () =>
    frames.some(([url, action]) => url.startsWith('wss://spielkiste:') && action === wanted);

  const invite = await createGame(ada);
  expect(invite).toContain(`${caddy.url}/`);
  await acceptInvite(bo, invite);
  await expect.poll(hasReceived(11), 'the channel is attached').toBe(true);
  frames.length = 0;
  await play([ada, bo], [3, 4]);
  await expect.poll(hasReceived(15), 'a move came over the WebSocket').toBe(true);

  const signIn = (address, name, password, headers) =>
    caddy.post(address, '/api/account/sign-in', { name, password }, headers);
  const guesses = Array.from({ length: 100 }, (_, index) =>
    signIn('127.0.0.2', `name ${index}`, 'wrong', { 'x-forwarded-for': `203.0.113.${index}` }),
  );
  expect(await Promise.all(guesses)).toEqual(Array(100).fill(401));
  expect(await signIn('127.0.0.2', 'admin', ADMIN_PASSWORD)).toBe(429);
  expect(await signIn('127.0.0.3', 'admin', ADMIN_PASSWORD)).toBe(200);

  await openAsAdmin(ada, '/admin');
  const cookies = await ada.context().cookies();
  expect(cookies.map(({ name, secure, httpOnly }) => [name, secure, httpOnly]).sort()).toEqual([
    ['spielkiste_device', true, true],
    ['spielkiste_guest', true, true],
    ['spielkiste_session', true, true],
  ]);
  expect(server.output).not.toContain('untrusted_proxy');
});
