import { readFileSync } from 'node:fs';
import { callApi } from './support/account';
import { button, expect, expectAccessible, open, PHONE, setHidden, test } from './support/fixtures';
import {
  chooseFile,
  expectAt,
  findCourse,
  importWorld,
  keyboardHands,
  mapButton,
  pause,
  playElsewhere,
  playFor,
  reading,
  SMALL,
  storedState,
  touchHands,
  worldAtExit,
  worldOf,
} from './support/raycaster';

const OLD_SAVE = readFileSync('tests/lib/games/raycaster/old-save.json', 'utf8');
const HISTORY = '/api/raycaster/history';

for (const [way, device, handsOn] of [
  ['keyboard', SMALL, keyboardHands],
  ['touch', PHONE, touchHands],
]) {
  test(`by ${way}: walk, open a door, kill an enemy, stop at a crate, save and reload`, async ({
    visitor,
  }) => {
    const { world, along, length, direction } = findCourse();
    Object.assign(world.state.enemies[0], along(length - 1), {
      type: 'ZOMBIE',
      activity: 'idle',
      health: 100,
      direction,
    });
    const page = await visitor(device);
    await importWorld(page, world);
    const hands = await handsOn(page);

    // The door opens on contact, and the zombie then bars the way.
    await hands.walk(() => playFor(page, 2));
    await hands.fire(() => expect(reading(page, 'Enemies left: 0')).toBeVisible());
    await hands.walk(async () => {
      await expectAt(page, along(length));
      await playFor(page, 0.6);
    });

    await hands.quickSave();
    await expect.poll(() => storedState(page, 'quick')).toBeDefined();
    const { player } = await storedState(page, 'quick');
    const crate = along(length + 0.18);
    // The radii of crate and player add up to 0.55.
    expect(Math.hypot(player.x - crate.x, player.y - crate.y)).toBeCloseTo(0.58, 1);

    await page.reload();
    await hands.resume();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expectAt(page, along(length));
    await expect(reading(page, 'Enemies left: 0')).toBeVisible();
    await expect(reading(page, `Pistol: ${player.ammo.PISTOL} rounds`)).toBeVisible();
    const facing = await mapButton(page).getAttribute('aria-label');
    await hands.turn(() => expect(mapButton(page)).not.toHaveAccessibleName(facing));
  });
}

test('five entries give five maps, also when the last two are on another device', async ({
  visitor,
}) => {
  let page = await visitor(SMALL);
  const shown = [];
  async function enter() {
    await button(page, 'New game').click();
    await button(page, 'Start').click();
    if (shown.length > 0) {
      await button(page, 'Discard it').click();
    }
    await pause(page);
    shown.push(await page.getByText(/· Map \d ·/).textContent());
    await button(page, 'Main menu').click();
    await expect.poll(() => callApi(page, HISTORY)).toHaveLength(shown.length);
  }
  await open(page, '/raycaster');
  await expect(button(page, 'New game')).toBeVisible();
  await expectAccessible(page);
  await enter();
  await enter();
  await enter();

  const cookies = await page.context().cookies();
  await page.close();
  page = await visitor(SMALL);
  await page.context().addCookies(cookies);
  await open(page, '/raycaster');
  await expect(page.getByRole('button', { name: /^Continue/ })).toBeVisible();
  await enter();
  await enter();
  expect(new Set(shown).size).toBe(5);
});

test('death offers the same map again, and the history does not count it', async ({ visitor }) => {
  const world = worldOf(0, 3);
  const { player, enemies } = world.state;
  player.health = 1;
  Object.assign(enemies[0], {
    type: 'ZOMBIE',
    activity: 'chase',
    x: player.x + Math.cos(player.direction),
    y: player.y + Math.sin(player.direction),
  });
  const page = await visitor(SMALL);
  await importWorld(page, world);
  await button(page, 'Try again').click();
  await expect(reading(page, 'Health: 150')).toBeVisible();
  await setHidden(page, true);
  await expect(page.getByText('· Map 4 ·')).toBeVisible();
  expect(await callApi(page, HISTORY)).toEqual([]);
});

test('the exit leads to figures and the next level, and the last one to the ending', async ({
  visitor,
}) => {
  const page = await visitor(SMALL);
  await importWorld(page, worldAtExit(0));
  await page.keyboard.press('KeyE');
  await expect(page.getByRole('dialog', { name: 'Level 1 cleared' })).toContainText(
    'Enemies13 / 13',
  );
  await expectAccessible(page);
  await button(page, 'Next level').click({ trial: true });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(reading(page, 'Health: 42')).toBeVisible();
  await pause(page);
  await page.keyboard.press('KeyP');
  await expect(page.getByRole('dialog')).toBeHidden();
  await pause(page);
  await button(page, 'Main menu').click();
  await button(page, 'New game').click();
  await expect(button(page, 'Level 2: The Wine Cellar')).toBeEnabled();
  await expect(button(page, 'Level 3: The Sewers')).toBeDisabled();

  await importWorld(page, worldAtExit(6), { replaces: true });
  await page.keyboard.press('KeyE');
  await expect(page.getByRole('dialog', { name: 'Daybreak' })).toBeVisible();
});

test('an old save opens from its key; saves are named, exported and deleted; a bad file changes nothing', async ({
  visitor,
}) => {
  const page = await visitor(SMALL);
  await open(page, '/raycaster');
  await page.evaluate((text) => localStorage.setItem('egor_save_spielstand1', text), OLD_SAVE);
  await button(page, 'Saved games').click();
  await chooseFile(page, '{"shopping":["milk"]}');
  await expect(page.getByText('not a save of this game')).toBeVisible();
  await expect(page.getByText('Nothing is saved yet')).toBeVisible();

  await button(page, 'Open the old save “spielstand1”').click();
  await expect(page.getByText('Level 3: The Sewers · Map 1 · Normal')).toBeVisible();
  await expect(reading(page, 'Machine pistol: 88 rounds')).toBeVisible();
  await button(page, 'Saved games').click();
  await button(page, 'Open the old save “spielstand1”').click();
  await button(page, 'Resume').click();
  await playFor(page, 0.1);
  await pause(page);
  await button(page, 'Saved games').click();
  await expect(page.getByRole('button', { name: /^Load “spielstand1/ })).toHaveCount(1);
  await page.getByLabel('Save under a name').fill('  Tür/<b> ');
  await button(page, 'Save').click();
  await expectAccessible(page);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export “Tür/<b>”').click(),
  ]);
  const file = readFileSync(await download.path(), 'utf8');
  await button(page, 'Delete “Tür/<b>”').click();
  await button(page, 'Delete for good').click();
  await expect(button(page, 'Load “Tür/<b>”')).toBeHidden();
  await chooseFile(page, file);
  await button(page, 'Keep as “Earlier game”').click();
  await expect(page.getByText('An imported game earns no achievements.')).toBeVisible();
  await expect(reading(page, 'Health: 63')).toBeVisible();
});

test('when two devices disagree, the player chooses', async ({ visitor }) => {
  const page = await visitor(SMALL);
  await open(page, '/raycaster?new');
  await expect(reading(page, /^Health/)).toBeVisible();

  await playElsewhere(page, 777);
  await page.keyboard.press('KeyP');
  await page.getByRole('button', { name: /^Take the other one.*777 points/ }).click();
  await expect(reading(page, 'Score: 777')).toBeVisible();
  await button(page, 'Resume').click();

  await playElsewhere(page, 888);
  await page.keyboard.press('KeyP');
  await page.getByRole('button', { name: /^Keep the one from here/ }).click();
  await expect.poll(async () => (await storedState(page, 'current')).player.score).toBe(777);
});

test('mouse, gamepad and a rebound key play, and play goes on without a network', async ({
  visitor,
}) => {
  const page = await visitor(SMALL);
  await page.addInitScript(() => {
    window.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
    navigator.getGamepads = () => [window.pad];
  });
  const { world, along } = findCourse();
  await importWorld(page, world);
  await page.evaluate(() => window.pad.axes.fill(-1, 1, 2));
  await expectAt(page, along(-1));
  await page.evaluate(() => window.pad.axes.fill(0));

  await page.context().setOffline(true);
  await pause(page);
  await expect(page.getByText('saved in this browser only')).toBeVisible();
  // A lock that is granted only after the pause began must not trap the mouse behind the dialog.
  await reading(page, /^The keep/).evaluate((canvas) => canvas.requestPointerLock());
  await expect.poll(() => page.evaluate(() => document.pointerLockElement === null)).toBe(true);
  await button(page, 'Options').click();
  const look = page.getByRole('slider', { name: 'Looking speed' });
  await look.press('ArrowRight');
  await expect(look).toHaveValue('110');
  // A pause ignores the gamepad for a moment, so the cross's left is pressed until it counts.
  await expect(async () => {
    for (const pressed of [true, false]) {
      await page.evaluate(
        (button) => window.pad.buttons.splice(0, 15, ...Array(14).fill({}), button),
        { pressed },
      );
      await playFor(page, 0.1);
    }
    expect(await page.getByText('100 %').count()).toBe(1);
  }).toPass({ timeout: 45_000 });
  await page.getByRole('button', { name: /^Fire: Space/ }).click();
  await page.keyboard.press('KeyF');
  await button(page, 'Close').click();
  await button(page, 'Resume').click();
  const pistol = reading(page, /^Pistol/);
  const loaded = await pistol.getAttribute('aria-label');
  await page.keyboard.press('KeyF');
  await expect(pistol).not.toHaveAccessibleName(loaded);

  await expect.poll(() => page.evaluate(() => document.pointerLockElement?.tagName)).toBe('CANVAS');
  const facing = await mapButton(page).getAttribute('aria-label');
  let x = 0;
  await expect
    .poll(async () => {
      x += 300;
      await page.mouse.move(x, 200);
      return mapButton(page).getAttribute('aria-label');
    })
    .not.toBe(facing);
  const left = await pistol.getAttribute('aria-label');
  await page.mouse.down();
  await expect(pistol).not.toHaveAccessibleName(left);
});

test('F9 loads the quick save from the death screen', async ({ visitor }) => {
  const page = await visitor(SMALL);
  const world = worldAtExit(0);
  const { player } = world.state;
  // A rocket into the wall is a death that waits for the test.
  Object.assign(player, {
    health: 1,
    weapon: 'LAUNCHER',
    weapons: [...player.weapons, 'LAUNCHER'],
  });
  player.ammo.LAUNCHER = 1;
  await importWorld(page, world);
  await expect(reading(page, 'Health: 1')).toBeVisible();
  await page.keyboard.press('F6');
  await page.keyboard.press('Space');
  await expect(button(page, 'Quick load')).toBeVisible();
  await page.keyboard.press('F9');
  await expect(reading(page, 'Health: 1')).toBeVisible();
});
