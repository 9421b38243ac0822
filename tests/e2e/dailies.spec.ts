import { DAY, HOUR } from '../../lib/platform/time';
import * as autobattler from './support/dailies/autobattler';
import * as connectFour from './support/dailies/connect-four';
import * as dungeon from './support/dailies/dungeon';
import * as match3 from './support/dailies/match3';
import * as raycaster from './support/dailies/raycaster';
import { button, expect, lanAddress, open, test } from './support/fixtures';

const GAMES = { 'connect-four': connectFour, match3, autobattler, raycaster, dungeon };
const SMALL = { viewport: { width: 640, height: 480 }, reducedMotion: 'reduce' };
const CLOCK = new URL('support/shifted-clock.mjs', import.meta.url);

const link = (page, name) => page.getByRole('link', { name });
const previewOf = async (request, url) =>
  (await (await request.get(url, { headers: { 'user-agent': 'WhatsApp/2' } })).text()).match(
    /<meta property="og:[^>]+>/g,
  );

test('five dailies, a friend who follows the shared link, and a streak over midnight', async ({
  newServer,
  visitor,
}) => {
  test.slow();
  // The server's day begins at noon, whenever the test runs.
  const toNoon = DAY + 12 * HOUR - (Date.now() % DAY);
  const env = { NODE_OPTIONS: `--import=${CLOCK}`, CLOCK_SHIFT_MS: String(toNoon) };
  const server = await newServer({ env }).start();
  const ada = await visitor({ ...SMALL, baseURL: lanAddress(server) });

  await open(ada, '/');
  await link(ada, 'Daily, Connect Four: Play').click();
  for (const [name, game] of Object.entries(GAMES)) {
    await expect(ada).toHaveURL(`/${name}/daily`);
    await (name === 'connect-four' ? game.finishDaily(ada, true) : game.finishDaily(ada));
    await link(ada, /^Watch$/).click();
    await expect(ada.getByRole('slider', { name: 'Position' })).not.toHaveValue('0');
    await game.expectReplay?.(ada);
    await ada.goBack();
    await link(ada, /^Next: |^Week and calendar/).click();
  }
  await expect(ada.getByRole('img', { name: '5 dailies finished' })).toBeVisible();

  await open(ada, '/connect-four/daily');
  await ada.evaluate(() =>
    addEventListener('copy', () => Object.assign(window, { copied: String(getSelection()) }), true),
  );
  await button(ada, 'Share').click();
  const line = await ada.evaluate(() => window.copied);
  expect(line).toMatch(/^Connect Four · Daily of .+: 0 mistakes · \d+:\d\d http/);

  const bo = await visitor({ ...SMALL, baseURL: lanAddress(server) });
  const shared = line.split(' ').at(-1);
  await open(bo, shared);
  await expect(bo.getByRole('heading', { name: /^0 mistakes/ })).toBeVisible();
  await link(bo, 'Play it yourself').click();
  await connectFour.finishDaily(bo);
  await link(bo, /^Watch .+ run$/).click();
  await expect(bo).toHaveURL(shared);
  await button(bo, 'Pause').click();
  await bo.getByRole('slider', { name: 'Position' }).press('End');
  await expect(bo.getByText('Solved!')).toBeVisible();

  await server.stop();
  env.CLOCK_SHIFT_MS = String(toNoon + 13 * HOUR);
  await server.start();
  await open(ada, '/');
  await expect(link(ada, '1 day in a row')).toBeVisible();
  await link(ada, 'Daily, Connect Four: Play').click();
  await connectFour.finishDaily(ada);
  await open(ada, '/');
  await expect(link(ada, '2 days in a row')).toBeVisible();
});

test('a link with a code has one preview for any code, and a picture', async ({
  server,
  request,
}) => {
  await request.post(`${server.url}/api/guest`, { data: {} });
  const { code } = await (await request.post(`${server.url}/api/parties`, { data: {} })).json();
  expect(code).toMatch(/^\d{6}$/);
  const [real, guessed] = await Promise.all(
    [code, '000000'].map((each) => previewOf(request, `${server.url}/party/${each}`)),
  );
  expect(real).toEqual(guessed);

  const picture = await request.get(/"og:image" content="([^"]+)"/.exec(real.join())[1]);
  expect(picture.headers()['content-type']).toBe('image/jpeg');
  expect((await picture.body()).length).toBeLessThan(300_000);
  expect(await (await request.get(`${server.url}/robots.txt`)).text()).toContain(
    `${server.url}/sitemap.xml`,
  );
  expect(await (await request.get(`${server.url}/sitemap.xml`)).text()).toContain(
    `${server.url}/dungeon/daily`,
  );
});
