import { ENEMIES } from '../content/enemies';
import type { Place } from '../content/types';
import { hurtPlayer, wound } from './damage';
import { distanceBetween } from './movement';
import { type Barrel, STEP_SECONDS } from './state';
import type { World } from './world';

/** In tiles. */
export const BLAST_RADIUS = 2.4;
const BARREL_DAMAGE = 200;
/** Seconds. The pause between two barrels lets a chain be seen. */
const BARREL_FUSE = 0.2;
/** The player takes this share, so that one blast alone never kills from full health. */
const PLAYER_SHARE = 0.3;
const PUSH = 12;

/** Hurts all that it can see, less towards its edge. Shields are no help. True if it hit an enemy. */
export function explode(world: World, at: Place, damage: number): boolean {
  const { player, barrels } = world.state;
  const forceAt = (place: Place, radius = 0) => {
    const share = (distanceBetween(at, place) - radius) / BLAST_RADIUS;
    return share < 1 && world.canSee(at, place) ? 1 - (share > 0 ? share * share : 0) : 0;
  };
  world.events.push({ kind: 'explosion', x: at.x, y: at.y });

  let hasHit = false;
  for (const enemy of world.livingEnemies()) {
    const force = forceAt(enemy, ENEMIES[enemy.type].radius);
    if (force > 0) {
      wound(world, enemy, { damage: damage * force, from: at, push: PUSH * force, stagger: 8 });
      hasHit = true;
    }
  }
  if (forceAt(player) > 0) {
    hurtPlayer(world, damage * PLAYER_SHARE * forceAt(player), at);
  }
  for (const barrel of barrels.filter((each) => forceAt(each) > 0)) {
    ignite(barrel);
  }
  return hasHit;
}

export function ignite(barrel: Barrel): void {
  barrel.fuse ??= BARREL_FUSE;
}

export function burnFuses(world: World): void {
  for (const barrel of world.state.barrels) {
    if (barrel.fuse !== null) {
      barrel.fuse -= STEP_SECONDS;
      if (barrel.fuse <= 0) {
        world.removeBarrel(barrel);
        explode(world, barrel, BARREL_DAMAGE);
      }
    }
  }
}
