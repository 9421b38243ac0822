import { cos, sin } from '@/lib/engine/angles';
import { MISSILE_SPEEDS } from '../content/attacks';
import { ENEMIES } from '../content/enemies';
import type { Place } from '../content/types';
import { explode, ignite } from './blasts';
import { hurtPlayer, isShielded, wound } from './damage';
import { distanceBetween, PLAYER_RADIUS } from './movement';
import { isPresent, type Missile, STEP_SECONDS } from './state';
import { BARREL_RADIUS, type World } from './world';

const MISSILE_RADIUS = 0.08;
/** Enemies have more health than the player, so their quarrels would otherwise take too long. */
export const INFIGHTING_FACTOR = 3;

export function flyMissiles(world: World): void {
  world.state.missiles = world.state.missiles.filter((missile) => fly(world, missile));
}

/** False once it has struck. It passes through its thrower's own kind and servants. */
function fly(world: World, missile: Missile): boolean {
  const { state, events } = world;
  const { x, y, direction, type, damage, owner } = missile;
  const from = { x, y };
  missile.x += cos(direction) * MISSILE_SPEEDS[type] * STEP_SECONDS;
  missile.y += sin(direction) * MISSILE_SPEEDS[type] * STEP_SECONDS;

  const touches = (body: Place, radius: number) =>
    distanceBetween(missile, body) < radius + MISSILE_RADIUS;
  const attacker = owner === null ? undefined : state.enemies[owner];
  const victim = state.enemies.find(
    (enemy) =>
      touches(enemy, ENEMIES[enemy.type].radius) &&
      isPresent(enemy) &&
      !(attacker && (enemy.type === attacker.type || enemy.master === owner)),
  );
  const barrel = state.barrels.find((each) => touches(each, BARREL_RADIUS));
  const hitsPlayer = type !== 'rocket' && touches(state.player, PLAYER_RADIUS);
  if (!victim && !barrel && !hitsPlayer && world.canSee(from, missile)) {
    return true;
  }

  if (type === 'rocket') {
    state.hits += Number(explode(world, from, damage));
  } else if (hitsPlayer) {
    hurtPlayer(world, damage, from);
  } else if (victim && !isShielded(victim, from)) {
    wound(world, victim, {
      damage: damage * INFIGHTING_FACTOR,
      from,
      push: 1,
      stagger: 1,
      attacker,
    });
  } else {
    barrel && ignite(barrel);
    events.push({ kind: type === 'bolt' || type === 'shard' ? 'ricochet' : 'burst', x, y });
  }
  return false;
}
