// Saves that put a browser in the middle of a run, for the benchmark, the picture and the tests.
import type { Page } from '@playwright/test';
import type { Difficulty } from '../../lib/games/dungeon/content/difficulties';
import { bareWeapon, makePart } from '../../lib/games/dungeon/rules/items/loot';
import { enterFloor, newProfile, startRun } from '../../lib/games/dungeon/rules/run';
import type { Hero } from '../../lib/games/dungeon/rules/state';
import type { World } from '../../lib/games/dungeon/rules/world';
import { soloSave } from '../../lib/games/dungeon/solo-save';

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
export function bossScene(depth: number): Scene {
  const { world, hero } = sceneAt(depth);
  for (const boss of world.run.floor.monsters) {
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

/** Stores the scene as the visitor's save, and opens the game on it. */
export async function openScene(page: Page, { world: { run }, hero }: Scene): Promise<void> {
  const state = { profile: hero.profile, difficulty: run.difficulty, records: {}, run };
  const data = { format: soloSave.version, savedAt: Date.now(), writer: 'scene', state };
  await page.goto('/api/status');
  const status = await page.evaluate(
    async (body) => {
      await fetch('/api/guest', { method: 'POST', body: '{}' });
      return (await fetch('/api/saves/dungeon/solo', { method: 'PUT', body })).status;
    },
    JSON.stringify({ revision: 0, data }),
  );
  if (status !== 200) {
    throw new Error(`The scene was refused with status ${status}.`);
  }
  await page.goto('/dungeon/play');
  await page.getByRole('meter').first().waitFor();
}
