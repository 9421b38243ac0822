import { ENEMIES } from '../content/enemies';
import { mapOf } from '../content/map-of';
import { copyKit } from './kit';
import { isFree } from './movement';
import { type Body, killsIn, type LevelState } from './state';
import { beginLevel, World } from './world';

const SMALLEST_RADIUS = ENEMIES.SKULL.radius;

/**
 * The world in which a saved state goes on. If the state does not fit its map, which may have been
 * redrawn since, the level starts over and the player keeps what they carry.
 */
export function resumeWorld(saved: LevelState): World {
  const map = mapOf(saved);
  const world = new World(map, structuredClone(saved));
  const entryKit = copyKit(saved.player.health > 0 ? saved.player : saved.entryKit);
  const fresh = beginLevel(map, { ...saved, entryKit });
  const stands = (body: Body) => isFree(world, body, SMALLEST_RADIUS);
  const doorsOf = ({ doors }: LevelState) => doors.map(({ x, y }) => [x, y]).join();

  const fits =
    saved.explored.length === fresh.explored.length &&
    killsIn(saved.enemies).of === fresh.enemies.length &&
    doorsOf(saved) === doorsOf(fresh) &&
    [saved.player, ...world.livingEnemies()].every(stands);
  // A level that was won stays won, even if its map has changed since.
  const { outcome, steps, shots, hits } = saved;
  const result = outcome === 'won' && { outcome, steps, shots, hits };
  return fits ? world : new World(map, { ...fresh, ...result });
}
