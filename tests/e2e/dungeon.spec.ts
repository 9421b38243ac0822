import { addMonster } from '../../lib/games/dungeon/rules/fight/senses';
import { supply } from '../../lib/games/dungeon/rules/items/bag';
import { spill } from '../../lib/games/dungeon/rules/items/ground';
import { bossScene, openScene, sceneAt } from '../../scripts/dungeon/scenes';
import { part, weapon } from '../lib/games/dungeon/arena';
import { callApi } from './support/account';
import { blockStorage } from './support/browser-store';
import {
  choosePerk,
  drag,
  fingersOn,
  health,
  holdUntil,
  named,
  saved,
  soulsOf,
  walkUntil,
} from './support/dungeon';
import { button, expect, expectAccessible, open, PHONE, setHidden, test } from './support/fixtures';

const DESK = { viewport: { width: 1100, height: 640 } };
const RETRIES = { intervals: [200], timeout: 45_000 };
const status = (page, text) => page.getByRole('status').filter({ hasText: text });

test('buy, descend, fight, loot, swap a part, craft, die, and keep souls and blueprints', async ({
  visitor,
}) => {
  const page = await visitor(DESK);
  // On this seed's first floor, east to the wall and then north leads past a monster to a chest.
  const scene = sceneAt(0, 618, 'medium');
  Object.assign(scene.hero, {
    x: scene.world.level.merchant.x + 0.5,
    y: scene.world.level.trapdoor.y,
  });
  // The armour keeps the first fight safe. Its replacement is heard on the whole floor.
  scene.hero.hands[0].parts = [part('basketGuard', [{ stat: 'armour', value: 45 }])];
  scene.hero.bag[2] = part('leadPommel', [
    { stat: 'noise', value: 2000 },
    { stat: 'armour', value: -80 },
  ]);
  await openScene(page, scene);

  await expect(status(page, 'Trade')).toBeVisible();
  await page.keyboard.press('KeyE');
  for (const ware of ['Pistol for 20', 'Blueprint: Bandage for 10', 'Cloth for 3', 'Herb for 3']) {
    await named(page, new RegExp(`^${ware} souls`)).click();
    await named(page, /^Buy/).click();
  }
  expect(await soulsOf(page)).toBe(14);
  await expectAccessible(page);
  await button(page, 'Close').click();

  await holdUntil(page, 'KeyD', status(page, 'Descend'));
  await page.keyboard.press('KeyE');
  await expect(named(page, 'Map: Floor 1')).toBeVisible();
  const perk = await choosePerk(page);
  await expect(page.getByRole('region', { name: 'Repeater' })).toContainText('Against: Pistol');

  await page.keyboard.down('KeyJ');
  await walkUntil(page, 'KeyD', ({ x }) => x > 44.5);
  await walkUntil(page, 'KeyW', ({ y }) => y < 15.5);
  await expect.poll(() => soulsOf(page)).toBeGreaterThan(14);
  await expect(async () => {
    await page.keyboard.press('KeyE');
    expect((await saved(page)).run.floor.chests.some(({ isOpen }) => isOpen)).toBe(true);
  }).toPass(RETRIES);
  const lying = async () => (await saved(page)).run.floor.drops.map(({ id }) => id);
  const spilled = await lying();
  await page.keyboard.press('KeyE');
  expect(await lying()).not.toEqual(expect.arrayContaining(spilled));
  await page.keyboard.up('KeyJ');

  await page.keyboard.press('KeyI');
  await named(page, /^Cell 3: Lead Pommel/).hover();
  await expect(page.getByRole('tooltip')).toContainText('Replaces: Basket Guard');
  await drag(page, named(page, /^Cell 3:/), named(page, /^Primary: Club of the Knight/));
  await expect(named(page, /^Primary: Club of the Ox/)).toBeVisible();
  await expect(named(page, /^Cell 3: Basket Guard/)).toBeVisible();

  await button(page, 'Blueprint: Bandage').click();
  await button(page, 'Craft').click();
  const refusal = page.getByRole('dialog').getByText('Each marked cell needs its ingredient.');
  await expect(refusal).toBeVisible();
  await drag(page, named(page, /^Cell 4: Cloth/), named(page, /Needs 1× Cloth/));
  await drag(page, named(page, /^Cell 5: Herb/), named(page, /Needs 1× Herb/));
  await expect(refusal).toBeHidden();
  const bandages = async () => (await saved(page)).run.heroes[0].bag[0].count;
  const before = await bandages();
  await button(page, 'Craft').dblclick();
  expect(await bandages()).toBe(before + 1);
  await expectAccessible(page);
  await page.keyboard.press('KeyI');

  // A press during a reload fires nothing.
  await expect(async () => {
    await page.keyboard.press('KeyJ');
    const { run } = await saved(page);
    expect(
      run?.floor.monsters.filter(({ stance }) => stance !== 'unaware').length ?? 9,
    ).toBeGreaterThan(3);
  }).toPass({ ...RETRIES, intervals: [2500] });
  await expect(page.getByRole('dialog', { name: 'You have fallen' })).toBeVisible({
    timeout: 150_000,
  });
  await expect(page.getByRole('dialog')).toContainText(
    /Slain by (Rat|Skeleton|Bone Archer|Spikes)/,
  );
  await expect(page.getByRole('list', { name: 'Your build' }).getByLabel(perk)).toBeVisible();
  await button(page, 'Change the difficulty').click({ trial: true });
  await page.mouse.click(5, 300);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'You have fallen' })).toBeVisible();
  const souls = await soulsOf(page);
  await page.reload();
  await expect(named(page, 'Map: Camp')).toBeVisible();
  expect(await soulsOf(page)).toBe(souls);
  await page.keyboard.press('KeyI');
  await expect(button(page, 'Blueprint: Bandage')).toBeVisible();
  await expect(named(page, /^Primary: Club, Common/)).toBeVisible();
  // What was picked up at the chest may have been an extension, which stays too.
  const { extensions } = (await saved(page)).profile;
  await expect(named(page, /^Cell \d+: empty/)).toHaveCount(16 + 3 * extensions);

  await page.keyboard.press('KeyI');
  await page.keyboard.press('KeyP');
  await named(page, /^Codex/).click();
  await named(page, /^Perks 1\//).click();
  await expect(button(page, perk)).toBeVisible();
  await expectAccessible(page);
});

test('on a phone: walk and fire with two thumbs, loot, and fit a part by tapping', async ({
  visitor,
}) => {
  const page = await visitor(PHONE);
  const scene = sceneAt(0);
  const { world, hero } = scene;
  hero.hands = [weapon('pistol'), null];
  hero.bag[2] = part('dragonMuzzle');
  // A chest at the west wall, and a monster to the east that the thumb does not quite aim at.
  world.run.floor.chests.push({ id: 900, x: 2.5, y: hero.y - 1, isRich: true, isOpen: false });
  hero.y -= 1;
  addMonster(world, 'skeleton', { x: hero.x + 3.5, y: hero.y });
  await openScene(page, scene);

  const fingers = await fingersOn(page);
  await fingers('Start', [100, 700], [280, 700]);
  await fingers('Move', [40, 700], [330, 712]);
  await expect.poll(() => soulsOf(page)).toBeGreaterThan(50);
  await expect(named(page, 'Use: Open the chest')).toBeVisible();
  await fingers('End');
  await named(page, 'Use: Open the chest').tap();
  await named(page, /^Use: (?!Open)/).tap();
  await expect(page.getByRole('log')).toContainText('+ ');

  await button(page, 'Inventory').tap();
  await named(page, /^Primary:/).tap();
  await named(page, /^Cell 3:/).tap();
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('chance to ignite');
  await named(page, 'Barrel: empty').tap();
  await expect(named(page, /^Primary: Dragon Pistol/)).toBeVisible();
  await expectAccessible(page);
});

test('a click picks up what hovering names, and neither reload nor second tab copies it', async ({
  visitor,
}) => {
  const page = await visitor(DESK);
  const scene = sceneAt(0);
  // The camp is centred on the stage, so the cursor finds what lies in its middle.
  const middle = { x: scene.world.level.width / 2, y: scene.world.level.height / 2 };
  Object.assign(scene.hero, { x: middle.x, y: middle.y + 1.5 });
  spill(scene.world, { x: middle.x, y: middle.y + 0.4 }, [supply('speedPotion')], 0);
  spill(scene.world, scene.hero, [supply('wood')], 0);
  await openScene(page, scene);

  await expect(status(page, 'Wood')).toBeVisible();
  await page.getByRole('img', { name: 'The dungeon' }).hover();
  await expect(status(page, 'Speed Potion').getByText('Speed Potion')).toHaveCSS(
    'color',
    'rgb(102, 179, 255)',
  );
  await page.getByRole('img', { name: 'The dungeon' }).click();
  await expect(page.getByRole('log')).toHaveText('+ Speed Potion');

  const second = await page.context().newPage();
  await second.goto('/dungeon/play');
  await expect(page.getByText('Open in another tab')).toBeVisible();
  await named(second, 'Inventory').click();
  await named(second, /^Cell 3: Speed Potion, Rare/).click();
  await button(second, 'Drink').click();
  await second.reload();
  await expect(
    second.getByRole('listitem').filter({ hasText: /Speed Potion \d+ s/ }),
  ).toBeVisible();
  const { heroes, floor } = (await saved(second)).run;
  expect([heroes[0].bag[2], floor.drops.map(({ loot }) => loot.id)]).toEqual([null, ['wood']]);
});

test('souls gained elsewhere during a run are added to it, once', async ({ visitor }) => {
  const page = await visitor({ viewport: { width: 640, height: 400 } });
  const scene = sceneAt(0);
  scene.hero.profile.souls = 30;
  await openScene(page, scene);
  const path = '/api/saves/dungeon/solo';

  for (const total of [130, 230]) {
    // Only a run that has moved on is uploaded.
    const { tick } = (await saved(page)).run;
    await expect.poll(async () => (await saved(page)).run.tick).toBeGreaterThan(tick);
    // The page's own upload may come in between.
    await expect(async () => {
      const { revision, data } = await callApi(page, path);
      data.state.profile.souls += 100;
      const write = { revision, data: { ...data, writer: `device ${total}` } };
      expect(await callApi(page, path, write, 'PUT')).toEqual({ revision: revision + 1 });
    }).toPass(RETRIES);
    await setHidden(page, true);
    await setHidden(page, false);
    await expect.poll(async () => (await callApi(page, path)).data.writer).not.toMatch(/^device/);
    expect((await callApi(page, path)).data.state.profile.souls).toBe(total);
    await button(page, 'Resume').click();
    await expect.poll(() => soulsOf(page)).toBe(total);
  }
});

test('a run starts from the menu, pauses, takes new keys and a gamepad, and continues from the hub', async ({
  visitor,
}) => {
  const page = await visitor(DESK);
  await page.addInitScript(() => {
    window.held = -1;
    navigator.getGamepads = () => [
      {
        axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === window.held })),
      },
    ];
  });
  await open(page, '/dungeon');
  await page.getByRole('radio', { name: 'Hellish' }).check();
  await expectAccessible(page);
  await button(page, 'New run').click();
  await expect(health(page)).toHaveAttribute('aria-valuenow', '100');
  await expectAccessible(page);

  await named(page, /^Map: /).click();
  await button(page.getByRole('dialog'), 'Close').click();
  await button(page, 'Pause').click();
  await page.getByText('Keys', { exact: true }).click();
  await named(page, /^Map: M/).click();
  await page.keyboard.press('KeyK');
  await button(page, 'Resume').click();
  await page.keyboard.press('KeyK');
  await expect(page.getByRole('dialog', { name: 'Camp' })).toBeVisible();
  await page.keyboard.press('KeyK');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('KeyK');
  await expect(page.getByRole('dialog', { name: 'Camp' })).toBeVisible();
  await page.evaluate('held = 1');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.evaluate('held = 3');
  await expect(page.getByRole('dialog', { name: 'Inventory' })).toBeVisible();
  await button(page, 'Close').click();

  await setHidden(page, true);
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await setHidden(page, false);
  await named(page, 'Save and go to the menu').click();
  await expect(button(page, 'Continue: Camp, Hellish')).toBeVisible();
  await page.getByRole('link', { name: 'Spielkiste' }).click();
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveAttribute(
    'href',
    '/dungeon/play',
  );
});

test('with storage blocked and no network the last boss falls, and its soul is kept later', async ({
  visitor,
}) => {
  const page = await visitor(DESK);
  await blockStorage(page);
  const scene = bossScene(20);
  scene.hero.safeUntil = 1_000_000;
  scene.world.run.floor.monsters[0].health = 1;
  await openScene(page, scene);

  await page.context().setOffline(true);
  await holdUntil(page, 'KeyJ', page.getByRole('dialog', { name: 'The forge is cold' }));
  const souls = await soulsOf(page);
  expect(souls).toBeGreaterThan(140);
  await button(page, 'End the run').click();
  await expect(button(page, 'New run')).toBeVisible();
  await expect(page.getByText('The game is not saved yet')).toBeVisible();

  await page.context().setOffline(false);
  await expect(page.getByText('The game is not saved yet')).toBeHidden();
  await page.reload();
  await expect(page.getByRole('list', { name: 'What you keep' })).toContainText(`${souls} Souls`);
  await expect(named(page, /^Continue/)).toBeHidden();
});
