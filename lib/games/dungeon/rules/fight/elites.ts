import { min } from '@/lib/engine/math';
import type { Volley } from '../../content/attacks';
import { ELITES } from '../../content/elites';
import type { Monster } from '../state';
import { TICKS_PER_SECOND } from '../time';
import type { World } from '../world';
import { lightFuse } from './blows';
import { fireVolley } from './moves';

/** Of its health, per second. */
const MENDING = 0.08;
const SPITE: Volley = { kind: 'volley', look: 'hex', speed: 4.5, count: 6 };
const FUSE_TICKS = 54;

/** The factor on its speed, and on how soon it attacks again. */
export function paceOf({ elite }: Monster): number {
  return elite ? ELITES[elite].speed : 1;
}

/** Fire stops the mending. */
export function stepElite({ run }: World, monster: Monster): void {
  if (monster.elite === 'mending' && monster.burnUntil <= run.tick) {
    const gain = (MENDING * monster.maxHealth) / TICKS_PER_SECOND;
    monster.health = min(monster.maxHealth, monster.health + gain);
  }
}

export function afterAttack(world: World, monster: Monster): void {
  if (monster.elite === 'spiteful') {
    fireVolley(world, monster, SPITE, 0);
  }
}

export function afterDeath(world: World, monster: Monster): void {
  if (monster.elite === 'volatile') {
    lightFuse(world, monster, FUSE_TICKS, monster.type);
  }
}
