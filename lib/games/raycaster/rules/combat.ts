import { cos, sin } from '@/lib/engine/angles';
import { freeShare } from '@/lib/engine/grid';
import { abs, max, round } from '@/lib/engine/math';
import { ENEMIES, MISSILE_SPEEDS } from '../content/enemies';
import { type Place, WeaponType } from '../content/types';
import { isMelee, WEAPONS } from '../content/weapons';
import { bestWeapon, canFire } from './kit';
import { distanceBetween, PLAYER_RADIUS } from './movement';
import { alert, makeNoise, switchTo } from './senses';
import { type Enemy, type Missile, STEP_SECONDS, STEPS_PER_SECOND } from './state';
import type { World } from './world';

const DRAW_STEPS = 14;
/** Tiles added to an enemy's radius, so that a thumb can aim too. */
const AIM_HELP = { shot: 0.08, blade: 0.3 };
const MISSILE_RADIUS = 0.08;

export function drawWeapon({ state: { player }, events }: World, weapon: WeaponType): void {
  if (weapon !== player.weapon && player.weapons.includes(weapon)) {
    player.weapon = weapon;
    player.cooldown = max(player.cooldown, DRAW_STEPS);
    events.push({ kind: 'drawn', weapon, x: player.x, y: player.y });
  }
}

export function pullTrigger(world: World): void {
  const { state, events } = world;
  const { player } = state;
  const { weapon, x, y } = player;
  if (player.cooldown > 0) {
    return;
  }
  if (!canFire(player, weapon)) {
    events.push({ kind: 'empty', x, y });
    drawWeapon(world, bestWeapon(player));
    return;
  }
  // Added to what is left over, so that a rate which is no whole number of steps still holds.
  player.cooldown += STEPS_PER_SECOND / WEAPONS[weapon].shotsPerSecond;
  events.push({ kind: 'shot', weapon, x, y });
  const hasHit = traceShot(world, weapon);
  if (!isMelee(weapon)) {
    player.ammo[weapon] = (player.ammo[weapon] ?? 0) - 1;
    state.shots++;
    state.hits += hasHit ? 1 : 0;
  }
  if (weapon !== WeaponType.KNIFE) {
    makeNoise(world);
  }
}

/** The nearest enemy that the weapon in hand would hit in this direction. */
export function enemyInSights(world: World, direction: number): Enemy | undefined {
  const { player, enemies } = world.state;
  const [aimX, aimY] = [cos(direction), sin(direction)];
  const help = AIM_HELP[isMelee(player.weapon) ? 'blade' : 'shot'];
  let nearest = WEAPONS[player.weapon].range;
  let target: Enemy | undefined;

  for (const enemy of enemies) {
    const ahead = (enemy.x - player.x) * aimX + (enemy.y - player.y) * aimY;
    const aside = (enemy.y - player.y) * aimX - (enemy.x - player.x) * aimY;
    const isInLine =
      ahead > 0 && ahead <= nearest && abs(aside) < ENEMIES[enemy.type].radius + help;
    if (isInLine && enemy.activity !== 'dead') {
      if (world.canSee(player, { x: player.x + aimX * ahead, y: player.y + aimY * ahead })) {
        nearest = ahead;
        target = enemy;
      }
    }
  }
  return target;
}

function traceShot(world: World, weapon: WeaponType): boolean {
  const { x, y, direction: aim } = world.state.player;
  const { spread, range, damage } = WEAPONS[weapon];
  const direction = aim + world.random.between(-spread, spread);
  const target = enemyInSights(world, direction);
  if (target) {
    wound(world, target, damage);
    return true;
  }
  const [flightX, flightY] = [cos(direction) * range, sin(direction) * range];
  const share = freeShare(world, x, y, x + flightX, y + flightY);
  if (share < 1) {
    const short = share - 0.05 / range;
    world.events.push({ kind: 'ricochet', x: x + flightX * short, y: y + flightY * short });
  }
  return false;
}

function wound(world: World, enemy: Enemy, damage: number): void {
  const { x, y, type } = enemy;
  enemy.health = max(0, enemy.health - damage);
  if (enemy.health > 0) {
    world.events.push({ kind: 'hit', enemy: type, x, y });
    alert(world, enemy);
    if (world.random.chance(ENEMIES[type].flinch)) {
      switchTo(enemy, 'pain');
    }
    return;
  }
  switchTo(enemy, 'dead');
  world.state.player.score += ENEMIES[type].score;
  world.events.push({ kind: 'killed', enemy: type, x, y });
  if (world.livingEnemies().length === 0) {
    world.events.push({ kind: 'cleared', x, y });
  }
}

export function hurtPlayer({ state, events }: World, damage: number, from: Place): void {
  state.player.health = max(0, state.player.health - round(damage));
  events.push({ kind: 'hurt', x: from.x, y: from.y });
  if (state.player.health === 0) {
    state.outcome = 'dead';
  }
}

export function flyMissiles(world: World): void {
  world.state.missiles = world.state.missiles.filter((missile) => fly(world, missile));
}

/** False once it has struck. */
function fly(world: World, missile: Missile): boolean {
  const { x, y, direction, type, damage } = missile;
  missile.x += cos(direction) * MISSILE_SPEEDS[type] * STEP_SECONDS;
  missile.y += sin(direction) * MISSILE_SPEEDS[type] * STEP_SECONDS;

  if (!world.canSee({ x, y }, missile)) {
    world.events.push({ kind: type === 'bolt' ? 'ricochet' : 'burst', x, y });
    return false;
  }
  if (distanceBetween(missile, world.state.player) < PLAYER_RADIUS + MISSILE_RADIUS) {
    hurtPlayer(world, damage, { x, y });
    return false;
  }
  return true;
}
