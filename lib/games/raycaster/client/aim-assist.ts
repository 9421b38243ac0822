import { ENEMIES } from '../content/enemies';
import { WEAPONS } from '../content/weapons';
import { BLAST_RADIUS } from '../rules/blasts';
import { enemyInSights } from '../rules/combat';
import { isShielded } from '../rules/damage';
import { distanceBetween } from '../rules/movement';
import type { World } from '../rules/world';

/** The share of its speed at which a finger turns the view while an enemy is in the sights. */
const FRICTION = 0.45;
/** In tiles. A near enemy is wide enough, and one must be able to turn away from it. */
const FRICTION_FROM = 1.5;

export function frictionIn(world: World): number {
  const { player } = world.state;
  const enemy = enemyInSights(world, player.direction);
  return enemy && distanceBetween(enemy, player) > FRICTION_FROM ? FRICTION : 1;
}

/** For auto-fire, which wastes no shot on a shield and fires no rocket that would hurt the player. */
export function isWorthAShot(world: World): boolean {
  const { player } = world.state;
  const { pierces, launches } = WEAPONS[player.weapon];
  const enemy = enemyInSights(world, player.direction);
  if (!enemy || enemy.activity === 'raging') {
    return false;
  }
  return launches
    ? distanceBetween(enemy, player) > BLAST_RADIUS + 2 * ENEMIES[enemy.type].radius
    : pierces || !isShielded(enemy, player);
}
