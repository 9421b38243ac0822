import { addMonster } from '../../lib/games/dungeon/rules/fight/senses';
import { spotTowards } from '../../lib/games/dungeon/rules/geometry';
import { spill } from '../../lib/games/dungeon/rules/items/ground';
import config from '../../playwright.config';
import { addPartner, openSharedScene, sceneAt } from '../../scripts/dungeon/scenes';
import { weapon } from '../lib/games/dungeon/arena';
import { callApi } from './support/account';
import { health, named, saved, soulsOf } from './support/dungeon';
import { button, expect, expectAccessible, open, setHidden, test } from './support/fixtures';

// The two browsers find each other on this machine's own addresses, without asking the network.
const { launchOptions } = config.use;
const LOCAL_WEBRTC = [
  '--disable-features=WebRtcHideLocalIpsWithMdns',
  '--allow-loopback-in-peer-connection',
];
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, ...LOCAL_WEBRTC] } });

const SMALL = { viewport: { width: 660, height: 400 } };
const RETRIES = { intervals: [300], timeout: 90_000 };
const plate = (page) => page.getByRole('region', { name: 'Partner' });
const notice = (page, text) => page.getByRole('status').filter({ hasText: text });
const runOf = async (host) => (await saved(host, 'coop-')).run;

/** Both at an open trapdoor, with a blueprint at their feet and a monster that never attacks. */
function lastRoom() {
  const scene = sceneAt(1);
  const { world, hero } = scene;
  Object.assign(hero, spotTowards(world.level.ground, world.level.trapdoor, 0, 0.8));
  hero.hands = [weapon('pistol'), null];
  addPartner(scene);
  Object.assign(world.run.floor, { monsters: [], breakables: [], hasKey: true });
  const monster = addMonster(world, 'eye', world.level.trapdoor);
  Object.assign(monster, { stance: 'moving', attackAt: 1e6, health: 90, maxHealth: 90 });
  spill(world, hero, [{ kind: 'blueprint', id: 'salve' }], 0);
  return scene;
}

for (const link of ['Relay', 'Direct']) {
  test(`${link}: two fight, share a blueprint, descend, and go on after each has reloaded`, async ({
    visitor,
  }) => {
    const both = [await visitor(SMALL), await visitor(SMALL)];
    const [host, guest] = both;
    const expectLink = (name) =>
      Promise.all(
        both.map((page) => expect(plate(page)).toContainText(new RegExp(`${name} · \\d+ ms`))),
      );
    await guest.addInitScript((hasWebRtc) => {
      window.RTCPeerConnection = hasWebRtc
        ? class extends RTCPeerConnection {
            constructor(settings) {
              super(settings);
              window.iceServers = this.getConfiguration().iceServers;
            }
          }
        : undefined;
    }, link === 'Direct');
    await openSharedScene(host, guest, lastRoom());
    await expectLink('Relay');
    if (link === 'Direct') {
      // The two are no friends, so each has to ask for it.
      expect(await guest.evaluate('window.iceServers')).toBeUndefined();
      for (const page of both) {
        await page.keyboard.press('Escape');
        await page.getByRole('switch', { name: 'Direct link' }).click();
        await button(page, 'Resume').click();
      }
      await expectLink(link);
    }

    // The guest opens the fight while the host is in the inventory, and both end it.
    await host.keyboard.press('KeyI');
    await expect(async () => {
      await guest.keyboard.press('KeyJ');
      const [monster] = (await runOf(host)).floor.monsters;
      expect(monster?.health ?? 0).toBeLessThan(monster?.maxHealth ?? 1);
    }).toPass(RETRIES);
    await button(host, 'Close').click();
    await Promise.all(both.map((page) => page.keyboard.down('KeyJ')));
    await expect
      .poll(async () => (await soulsOf(host)) + (await soulsOf(guest)))
      .toBeGreaterThan(100);
    await Promise.all(both.map((page) => page.keyboard.up('KeyJ')));

    await expect(notice(guest, 'Blueprint: Salve')).toBeVisible();
    await expect(async () => {
      await guest.keyboard.press('KeyE');
      await expect(named(guest, 'Map: Floor 2')).toBeVisible({ timeout: 1000 });
    }).toPass(RETRIES);
    await expect(named(host, 'Map: Floor 2')).toBeVisible();
    const souls = await Promise.all(both.map(soulsOf));

    for (const page of [guest, host]) {
      await page.reload();
      await expect(named(page, 'Map: Floor 2')).toBeVisible();
      await expectLink(link);
    }
    if (link === 'Direct') {
      expect(await guest.evaluate('iceServers')).toEqual([]);
      await host.keyboard.press('Escape');
      await host.getByRole('switch', { name: 'Direct link' }).click();
      await expectLink('Relay');
    }
    const { x } = (await runOf(host)).heroes[1];
    await guest.keyboard.down('KeyD');
    await expect.poll(async () => (await runOf(host)).heroes[1].x).toBeGreaterThan(x);
    for (const [index, page] of both.entries()) {
      const profile = { souls: souls[index], blueprints: ['salve'] };
      expect(await saved(page)).toMatchObject({ profile, coopRecord: 2, run: null });
    }
  });
}

test('a friend joins a run by code, is given bread, and finds it again after the host went on alone', async ({
  visitor,
}) => {
  const [host, guest] = [await visitor(SMALL), await visitor(SMALL)];
  await open(host, '/dungeon');
  await host.getByRole('link', { name: /^Play together/ }).click();
  await host.getByRole('radio', { name: 'Hard' }).check();
  await expectAccessible(host);
  await button(host, 'Open the room').click();
  const link = await host.getByRole('textbox').inputValue();
  await button(host, 'Go ahead alone').click();
  await expect(health(host)).toBeVisible();
  await host.keyboard.press('Escape');

  await open(guest, '/dungeon/coop/join');
  await guest.getByLabel('Game code').fill(link.slice(-6));
  await button(guest, 'Join').click();
  await expect(notice(host, 'joins you when you resume')).toBeVisible();
  await button(host, 'Resume').click();
  await expect(plate(host).getByRole('meter')).toBeVisible();

  await host.keyboard.press('Escape');
  await host.getByRole('switch', { name: /^PvP/ }).click();
  await expect(plate(guest)).toContainText('PvP');
  await expectAccessible(host);
  await button(host, 'Resume').click();
  await host.keyboard.press('KeyI');
  await named(host, /^Cell 2: Bread/).click();
  await button(host, 'Hand over').click();
  await button(host, 'Close').click();

  await setHidden(host, true);
  await expect(notice(guest, 'has stepped away')).toBeVisible();
  await expectAccessible(guest);
  await setHidden(host, false);
  await expect(notice(guest, 'Waiting for')).toBeHidden();

  await open(guest, '/dungeon');
  await button(host, 'Go on alone').click();
  await expect(plate(host)).toContainText('Not here');
  await guest.getByRole('link', { name: /^Continue with .* Camp · Hard · PvP/ }).click();
  await named(guest, 'Inventory').click();
  await expect(named(guest, /^Cell 2: Bread ×2/)).toBeVisible();
  await expect(plate(host).getByRole('meter')).toBeVisible();

  await open(host, '/dungeon/coop');
  await named(host, /^Free the seat: /).click();
  await button(host, 'Free the seat').click();
  await expect(guest.getByRole('heading', { name: 'No such room' })).toBeVisible();
  await named(host, /^Close the room: Your open room/).click();
  await button(host, 'Close the room').click();
  await expect(named(host, /^Close the room/)).toHaveCount(0);
});

test('a room never replaces a solo save that it could not read, or that is newer', async ({
  visitor,
}) => {
  const page = await visitor(SMALL);
  await open(page, '/dungeon/coop');
  const { roomId } = await callApi(page, '/api/dungeon/rooms', { difficulty: 'easy', pvp: false });
  await page.route('**/api/saves/dungeon', (route) => route.abort());
  await page.goto(`/dungeon/rooms/${roomId}`);
  await expect(page.getByRole('heading', { name: 'The room will not open' })).toBeVisible();
  await page.unroute('**/api/saves/dungeon');

  // The page's own first upload is held until another device has saved a run.
  const path = '/api/saves/dungeon/solo';
  const held = [];
  await page.route(`**${path}/changes/*`, (route) => held.push(route), { times: 1 });
  await button(page, 'Reload').click();
  await button(page, 'Go ahead alone').click();
  await expect(health(page)).toBeVisible();
  await setHidden(page, true);
  await setHidden(page, false);
  await expect.poll(() => held.length).toBe(1);
  const { world, hero } = sceneAt(4);
  const profile = { ...hero.profile, blueprints: ['salve'] };
  const state = { profile, difficulty: 'easy', records: {}, run: world.run };
  const data = { format: 1, savedAt: 0, writer: 'elsewhere', state };
  await callApi(page, path, { revision: 0, data }, 'PUT');
  await held[0].continue();

  await expect
    .poll(async () => (await callApi(page, path)).data.state)
    .toMatchObject({ booked: { [roomId]: {} }, run: { depth: 4 }, profile });
});
