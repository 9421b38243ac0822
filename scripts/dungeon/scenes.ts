// Saves that put a browser in the middle of a run, for the benchmark, the picture and the tests.

import type { Page } from '@playwright/test';
import { addresses } from '../../lib/games/dungeon/addresses';
import type { Difficulty } from '../../lib/games/dungeon/content/difficulties';
import type { MonsterId } from '../../lib/games/dungeon/content/monsters';
import type { PerkId } from '../../lib/games/dungeon/content/perks';
import { THEMES } from '../../lib/games/dungeon/content/themes';
import { coopSaveFormat } from '../../lib/games/dungeon/coop/coop-save';
import { themeAt } from '../../lib/games/dungeon/rules/depth';
import { addMonster } from '../../lib/games/dungeon/rules/fight/senses';
import { ahead } from '../../lib/games/dungeon/rules/geometry';
import { bareWeapon, makePart } from '../../lib/games/dungeon/rules/items/loot';
import { enterFloor, newProfile, startRun } from '../../lib/games/dungeon/rules/run';
import type { Hero } from '../../lib/games/dungeon/rules/state';
import { enlist } from '../../lib/games/dungeon/rules/team';
import type { World } from '../../lib/games/dungeon/rules/world';
import { soloSave } from '../../lib/games/dungeon/solo-save';
import { envelopeOf, type SaveFormat } from '../../lib/platform/saves/envelope';

export interface Scene {
  readonly world: World;
  readonly hero: Hero;
}

/** A new hero at the start of a floor. */
export function sceneAt(depth: number, seed = 1, difficulty: Difficulty = 'easy'): Scene {
  const world = startRun(seed, difficulty, [newProfile()]);
  if (depth > 0) {
    enterFloor(world, depth);
  }
  return { world, hero: world.run.heroes[0] as Hero };
}

/** A few steps from a boss in its last phase, with a gun too weak to end the fight soon. */
export function bossScene(
  depth: number,
  type: MonsterId = THEMES[themeAt(depth)].bosses[0],
): Scene {
  const { world, hero } = sceneAt(depth);
  for (const post of world.run.floor.monsters.splice(0)) {
    const boss = addMonster(world, type, post);
    boss.health = boss.maxHealth * 0.33;
    Object.assign(hero, { x: boss.x - 5, y: boss.y + 1.5 });
  }
  const parts = (['dragonMuzzle', 'drum', 'oakStock'] as const).map((id) =>
    makePart(world.random, id, 0),
  );
  hero.hands = [{ ...bareWeapon('repeater', 0), parts }, bareWeapon('sword', 1)];
  world.run.random = world.random.state();
  return { world, hero };
}

/** Perks that fill the screen with shots, shards and lightning. */
const BUSY_BUILD: readonly PerkId[] = [
  'twinShot',
  'ricochet',
  'piercing',
  'homing',
  'fork',
  'boomerang',
  'rearGuard',
  'crossfire',
  'shrapnel',
  'chain',
  'explosive',
  'bandolier',
];

/** The last boss with the most shots and a brood of eight, all of whom last, against a busy build. */
export function busiestScene(): Scene {
  const scene = bossScene(20, 'brassColossus');
  const { world, hero } = scene;
  for (let index = 0; index < 8; index++) {
    addMonster(world, 'imp', ahead(hero, index, 3), index === 0 ? 'spiteful' : null);
  }
  for (const monster of world.run.floor.monsters) {
    monster.maxHealth *= 1000;
    monster.health *= 1000;
  }
  Object.assign(hero, { perks: BUSY_BUILD, safeUntil: 1_000_000 });
  world.run.random = world.random.state();
  return scene;
}

/** Adds a second hero with the same weapons, who enters when a guest arrives. */
export function addPartner({ world, hero }: Scene): Hero {
  const { hands, perks, safeUntil } = structuredClone(hero);
  return Object.assign(enlist(world, newProfile()), { hands, perks, safeUntil });
}

/** Calls the API as the page's visitor. */
async function call(page: Page, method: string, path: string, body: object) {
  const { status, answer } = await page.evaluate(
    async (request) => {
      const response = await fetch(request.path, request);
      return { status: response.status, answer: await response.json() };
    },
    { method, path, body: JSON.stringify(body) },
  );
  if (status !== 200) {
    throw new Error(`${method} ${path} was refused with status ${status}.`);
  }
  return answer;
}

async function arrive(page: Page): Promise<void> {
  await page.goto('/api/status');
  await call(page, 'POST', '/api/guest', {});
}

function store(page: Page, format: SaveFormat<unknown>, state: object) {
  const data = envelopeOf(format, { savedAt: Date.now(), writer: 'scene', state });
  return call(page, 'PUT', `/api/saves/dungeon/${format.slot}`, { revision: 0, data });
}

/** Stores the scene as the visitor's save, and opens the game on it. */
export async function openScene(page: Page, { world: { run }, hero }: Scene): Promise<void> {
  await arrive(page);
  await store(page, soloSave, {
    profile: hero.profile,
    difficulty: run.difficulty,
    records: {},
    run,
  });
  await page.goto(addresses.play);
  await page.getByRole('meter').first().waitFor();
}

/** Stores the scene as the run of a new room, and opens that for its host and its guest. */
export async function openSharedScene(host: Page, guest: Page, { world: { run } }: Scene) {
  await Promise.all([arrive(host), arrive(guest)]);
  const { difficulty, pvp } = run;
  const { roomId, code } = await call(host, 'POST', '/api/dungeon/rooms', { difficulty, pvp });
  await store(host, coopSaveFormat(roomId), { run, bases: [] });
  await call(guest, 'POST', '/api/dungeon/join', { code });
  await Promise.all([host, guest].map((page) => page.goto(addresses.room(roomId))));
  // A run that is opened alone in a fight begins paused.
  const resume = host.getByRole('button', { name: 'Resume' });
  const arrived = host.getByRole('region', { name: /^(Partner|Mitspieler)$/ }).getByRole('meter');
  await resume.or(arrived).first().waitFor();
  if (await resume.isVisible()) {
    await resume.click();
  }
  await guest.getByRole('meter').first().waitFor();
}

export async function circleAndFire(page: Page, seconds: number): Promise<void> {
  await page.keyboard.down('KeyJ');
  for (let second = 0; second < seconds; second++) {
    await page.keyboard.press('Space');
    await page.keyboard.press(`Key${'WDSA'[second % 4]}`, { delay: 1000 });
  }
}
