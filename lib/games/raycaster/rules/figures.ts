import { floor, round } from '@/lib/engine/math';
import { type Item, ItemType, Tile } from '../content/types';
import { type Enemy, killsIn, STEPS_PER_SECOND } from './state';
import { tileAt } from './tiles';
import type { World } from './world';

/** Where all must die and no more than these are left, the map shows where they are. */
export const FINAL_FEW = 4;

export function revealedEnemies(world: World): Enemy[] {
  const living = world.livingEnemies();
  return world.map.aim === 'slay' && living.length <= FINAL_FEW ? living : [];
}

/** How the level has gone so far. */
export function figuresOf(world: World) {
  const { map, state } = world;
  const secrets = state.doors.filter(({ x, y }) => tileAt(map, x, y) === Tile.SECRET);
  const treasures = (items: readonly Item[]) =>
    items.filter(({ type }) => type === ItemType.TREASURE).length;
  return {
    seconds: floor(state.steps / STEPS_PER_SECOND),
    kills: killsIn(state.enemies),
    secrets: { found: secrets.filter(({ hold }) => hold > 0).length, of: secrets.length },
    treasures: { found: treasures(map.items) - treasures(state.items), of: treasures(map.items) },
    accuracyPercent: state.shots > 0 ? round((100 * state.hits) / state.shots) : 0,
    score: state.player.score,
  };
}

export type Figures = ReturnType<typeof figuresOf>;
