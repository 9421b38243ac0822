import { writeSaveFile } from '@/lib/games/raycaster/client/saves/save-file';
import { LEVELS_WITH_VARIANTS, mapOf } from '@/lib/games/raycaster/content/levels';
import { Tile } from '@/lib/games/raycaster/content/types';
import { startingKit } from '@/lib/games/raycaster/rules/kit';
import { isFloor, placesOf, SIDES, tileAt } from '@/lib/games/raycaster/rules/tiles';
import { beginLevel, World } from '@/lib/games/raycaster/rules/world';
import { callApi } from './account';
import { button, expect, open } from './fixtures';

/** Few pixels, so that drawing leaves the machine to the other tests. */
export const SMALL = { viewport: { width: 640, height: 400 } };

export const reading = (page, name) => page.getByRole('img', { name });
export const mapButton = (page) => page.getByRole('button', { name: /^Map\. / });

export function worldOf(level, variant) {
  const entry = { level, variant, difficulty: 'EASY', entryKit: startingKit(level, 'EASY') };
  const map = mapOf(entry);
  return new World(map, beginLevel(map, entry));
}

export function killAll({ state }) {
  for (const enemy of state.enemies) {
    Object.assign(enemy, { activity: 'dead', health: 0, seconds: 9 });
  }
}

/**
 * The first place in the early maps where a straight walk leads through a door and up to a crate.
 * The player stands two tiles before the door, and every enemy is dead.
 */
export function findCourse() {
  const courses = LEVELS_WITH_VARIANTS.flatMap((variants, level) =>
    variants.flatMap((map, variant) => {
      const world = worldOf(level, variant);
      const doors = placesOf(map).filter(({ x, y }) => tileAt(map, x, y) === Tile.DOOR);
      return doors.flatMap((door) =>
        SIDES.flatMap((_, side) => courseThrough(world, door, side) ?? []),
      );
    }),
  );
  const [course] = courses;
  const { world, along, direction } = course;
  killAll(world);
  Object.assign(world.state.player, along(-2), { direction, weapon: 'PISTOL' });
  world.state.items = [];
  world.state.barrels = [];
  return course;
}

function courseThrough(world, door, side) {
  const [dx, dy] = SIDES[side];
  const along = (tiles) => ({ x: door.x + dx * tiles, y: door.y + dy * tiles });
  const isClear = ({ x, y }) => !world.blocks(x, y) && !world.isFurnished(x, y);
  const length = [1, 2, 3, 4, 5, 6].find((tiles) => !isClear(along(tiles))) ?? 0;
  const end = along(length);
  const hasCrate = world.map.decorativeObjects.some(
    ({ type, x, y }) =>
      type === 'CRATE' && Math.hypot(x - end.x - dx * 0.18, y - end.y - dy * 0.18) < 0.01,
  );
  const fits = hasCrate && length > 2 && [-1, -2].every((tiles) => isClear(along(tiles)));
  return fits ? { world, along, length, direction: (side * Math.PI) / 2 } : undefined;
}

/** A level with every enemy dead, and the player facing its exit. */
export function worldAtExit(level) {
  const world = worldOf(level, 0);
  const { map, state } = world;
  const exit = placesOf(map).find(({ x, y }) => tileAt(map, x, y) === Tile.EXIT);
  const side = SIDES.findIndex(([dx, dy]) => isFloor(map, exit.x - dx, exit.y - dy));
  const [dx, dy] = SIDES[side];
  Object.assign(state.player, {
    x: exit.x - dx,
    y: exit.y - dy,
    direction: (side * Math.PI) / 2,
    health: 42,
  });
  killAll(world);
  state.thrown.push(...map.switches.keys());
  return world;
}

/** Has another device save the current game with this score. */
export async function playElsewhere(page, score) {
  const path = '/api/saves/raycaster/current';
  await expect.poll(() => storedState(page, 'current')).toBeDefined();
  await expect
    .poll(async () => {
      const { revision, data } = await callApi(page, path);
      data.writer = 'another device';
      data.state.state.player.score = score;
      return callApi(page, path, { revision, data }, 'PUT');
    })
    .toHaveProperty('revision');
}

export function chooseFile(page, text) {
  const file = { name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.locator('input[type=file]').setInputFiles(file);
}

export function chooseWorld(page, { state }) {
  return chooseFile(page, writeSaveFile({ name: 'Prepared', savedAt: 0, state }));
}

export async function importWorld(page, world, { replaces = false } = {}) {
  await open(page, '/raycaster');
  await button(page, 'Saved games').click();
  await chooseWorld(page, world);
  if (replaces) {
    await button(page, 'Discard it').click();
  }
  await button(page, 'Resume').press('Enter');
  await expect(page.getByRole('dialog', { name: 'Pause' })).toBeHidden();
}

export async function expectAt(page, { x, y }) {
  await expect(mapButton(page)).toHaveAccessibleName(
    new RegExp(`column ${Math.ceil(x)}, row ${Math.ceil(y)},`),
  );
}

/** Lets the game run for about this much of its own time, however slowly frames come. */
export function playFor(page, seconds) {
  return page.evaluate(async (total) => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    for (let played = 0, last = await nextFrame(); played < total; ) {
      const now = await nextFrame();
      played += Math.min(0.25, (now - last) / 1000);
      last = now;
    }
  }, seconds);
}

export async function storedState(page, slot) {
  return (await callApi(page, `/api/saves/raycaster/${slot}`)).data?.state.state;
}

export async function pause(page) {
  await expect(reading(page, /^Health/)).toBeVisible();
  await page.keyboard.press('KeyP');
  await expect(button(page, 'Resume')).toBeVisible();
}

export function keyboardHands(page) {
  const holding = (key) => async (until) => {
    await page.keyboard.down(key);
    await until();
    await page.keyboard.up(key);
  };
  return {
    walk: holding('KeyW'),
    fire: holding('Space'),
    turn: holding('ArrowRight'),
    resume: () => button(page, 'Resume').press('Enter'),
    quickSave: () => page.keyboard.press('F6'),
  };
}

export async function touchHands(page) {
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const dragging = (target, byX, byY) => async (until) => {
    const { x, y, width, height } = await target.boundingBox();
    const from = { x: x + width / 2, y: y + height / 2 };
    await touch('touchStart', from);
    await touch('touchMove', { x: from.x + byX, y: from.y + byY });
    await until();
    await touch('touchEnd');
  };
  return {
    walk: dragging(page.locator('[data-stick=move]'), 0, -60),
    fire: dragging(button(page, 'Fire'), 0, 0),
    turn: dragging(reading(page, /^The keep/), 180, 0),
    resume: () => button(page, 'Resume').tap(),
    async quickSave() {
      await button(page, 'Pause').tap();
      await button(page, 'Quick save').tap();
    },
  };
}
