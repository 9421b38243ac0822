import type { Page } from '@playwright/test';
import { addresses } from '@/lib/games/raycaster/addresses';
import { ENEMIES } from '@/lib/games/raycaster/content/enemies';
import { mapOf } from '@/lib/games/raycaster/content/map-of';
import { Difficulty, WeaponType } from '@/lib/games/raycaster/content/types';
import { startingKit } from '@/lib/games/raycaster/rules/kit';
import {
  directionTo,
  distanceBetween,
  isFree,
  PLAYER_RADIUS,
} from '@/lib/games/raycaster/rules/movement';
import { RULES_VERSION } from '@/lib/games/raycaster/rules/state';
import { placesOf } from '@/lib/games/raycaster/rules/tiles';
import { beginLevel, World } from '@/lib/games/raycaster/rules/world';
import { CURRENT_SLOT, SAVE_VERSION } from '@/lib/games/raycaster/save-format';

const LASTING = 1e6;
const GUARDS = 8;

/** The Iron King in his last phase, with eight of the map's enemies around him. All of them last. */
export function busiestFight(): World {
  const entry = { level: 6, variant: 0, difficulty: Difficulty.HARD };
  const map = mapOf(entry);
  const entryKit = { ...startingKit(entry.level, entry.difficulty), health: LASTING };
  const world = new World(map, beginLevel(map, { ...entry, entryKit }));
  const { player, enemies } = world.state;
  const king = enemies.find(({ type }) => ENEMIES[type].isBoss);
  if (!king) {
    throw new Error('The last level has no boss.');
  }
  const places = placesOf(map)
    .filter((place) => world.canSee(king, place) && isFree(world, place, 2 * PLAYER_RADIUS))
    .sort((a, b) => distanceBetween(a, king) - distanceBetween(b, king));
  const post = places.find((place) => distanceBetween(place, king) > 5) ?? king;
  Object.assign(player, { x: post.x, y: post.y, direction: directionTo(post, king) });
  Object.assign(player, { weapon: WeaponType.HEAVY_MG, ammo: { HEAVY_MG: LASTING } });
  Object.assign(king, { phase: 2, health: LASTING, activity: 'chase' });
  enemies
    .filter((enemy) => enemy !== king)
    .slice(0, GUARDS)
    .forEach((enemy, index) => {
      Object.assign(enemy, places[2 * index + 1], { health: LASTING, activity: 'chase' });
    });
  return world;
}

/** Opens a world as the paused game of a new guest. */
export async function openPaused(page: Page, world: World): Promise<void> {
  const state = { name: '', savedAt: 0, state: world.snapshot() };
  const data = { format: SAVE_VERSION, rules: RULES_VERSION, savedAt: 0, writer: 'script', state };
  await page.request.post('/api/guest', { data: {} });
  await page.request.put(`/api/saves/raycaster/${CURRENT_SLOT}`, { data: { revision: 0, data } });
  await page.goto(addresses.resume);
  await page.getByRole('button', { name: 'Resume' }).waitFor({ timeout: 120_000 });
}
