// The player's weapons.
import { cos, sin } from '@/lib/engine/angles';
import { freeShare } from '@/lib/engine/grid';
import { abs, max } from '@/lib/engine/math';
import { ENEMIES } from '../content/enemies';
import type { Place, WeaponType } from '../content/types';
import { isMelee, WEAPONS } from '../content/weapons';
import { ignite } from './blasts';
import { isShielded, wound } from './damage';
import { bestWeapon, canFire } from './kit';
import { alert, makeNoise } from './senses';
import { type Barrel, type Enemy, isPresent, STEPS_PER_SECOND } from './state';
import { BARREL_RADIUS, type World } from './world';

const DRAW_STEPS = 14;
/** Tiles added to an enemy's radius, so that a thumb can aim too. */
const AIM_HELP = { shot: 0.08, blade: 0.3 };
/** Barrels that are let go slow down at this share of the rate at which they spin up. */
const SPIN_DOWN = 0.5;

export function drawWeapon({ state: { player }, events }: World, weapon: WeaponType): void {
  if (weapon !== player.weapon && player.weapons.includes(weapon)) {
    player.weapon = weapon;
    player.cooldown = max(player.cooldown, DRAW_STEPS);
    player.spin = 0;
    events.push({ kind: 'drawn', weapon, x: player.x, y: player.y });
  }
}

export function releaseTrigger({ state: { player } }: World): void {
  player.spin = max(0, player.spin - SPIN_DOWN);
}

export function pullTrigger(world: World): void {
  const { state, events } = world;
  const { player } = state;
  const { weapon, x, y } = player;
  const { shotsPerSecond, spinUp = 0, isSilent } = WEAPONS[weapon];
  if (player.cooldown > 0) {
    return;
  }
  if (!canFire(player, weapon)) {
    events.push({ kind: 'empty', x, y });
    drawWeapon(world, bestWeapon(player));
    return;
  }
  if (player.spin < spinUp) {
    if (player.spin++ === 0) {
      events.push({ kind: 'spinning', x, y });
    }
    return;
  }
  // Added to what is left over, so that a rate which is no whole number of steps still holds.
  player.cooldown += STEPS_PER_SECOND / shotsPerSecond;
  events.push({ kind: 'shot', weapon, x, y });
  const hasHit = shoot(world);
  if (!isMelee(weapon)) {
    player.ammo[weapon] = (player.ammo[weapon] ?? 0) - 1;
    state.shots++;
    state.hits += hasHit ? 1 : 0;
  }
  if (!isSilent) {
    makeNoise(world);
  }
}

/** What the weapon in hand could hit in this direction, the nearest first. A blade spares barrels. */
function lineOfFire(world: World, direction: number): (Enemy | Barrel)[] {
  const { player, enemies, barrels } = world.state;
  const [aimX, aimY] = [cos(direction), sin(direction)];
  const isBlade = isMelee(player.weapon);
  const aheadOf = ({ x, y }: Place) => (x - player.x) * aimX + (y - player.y) * aimY;

  function isInLine(body: Place, radius: number): boolean {
    const ahead = aheadOf(body);
    return (
      ahead > 0 &&
      ahead <= WEAPONS[player.weapon].range &&
      abs((body.y - player.y) * aimX - (body.x - player.x) * aimY) < radius &&
      world.canSee(player, { x: player.x + aimX * ahead, y: player.y + aimY * ahead })
    );
  }
  const help = AIM_HELP[isBlade ? 'blade' : 'shot'];
  return [
    ...enemies.filter(
      (enemy) => isPresent(enemy) && isInLine(enemy, ENEMIES[enemy.type].radius + help),
    ),
    ...barrels.filter((barrel) => !isBlade && isInLine(barrel, BARREL_RADIUS)),
  ].sort((a, b) => aheadOf(a) - aheadOf(b));
}

/** The enemy that a shot in this direction would hit first, unless a barrel stands before it. */
export function enemyInSights(world: World, direction: number): Enemy | undefined {
  const [first] = lineOfFire(world, direction);
  return first && 'type' in first ? first : undefined;
}

/** True if it hurt an enemy at once. */
function shoot(world: World): boolean {
  const { player, missiles } = world.state;
  const { x, y } = player;
  const {
    damage,
    spread,
    push,
    stagger,
    pellets = 1,
    surprise = 1,
    pierces,
    launches,
  } = WEAPONS[player.weapon];
  if (launches) {
    missiles.push({ type: 'rocket', x, y, direction: player.direction, damage, owner: null });
    return false;
  }

  const pelletsIn = new Map<Enemy, number>();
  for (let pellet = 0; pellet < pellets; pellet++) {
    // Each pellet has its own part of the spread, so that a blast has no holes.
    const share = (pellet + world.random.between(0, 1)) / pellets;
    for (const enemy of trace(world, player.direction + spread * (2 * share - 1))) {
      pelletsIn.set(enemy, (pelletsIn.get(enemy) ?? 0) + 1);
    }
  }

  let hasHit = false;
  for (const [enemy, count] of pelletsIn) {
    if (!pierces && isShielded(enemy, player)) {
      world.events.push({ kind: 'blocked', x: enemy.x, y: enemy.y });
      alert(world, enemy);
    } else {
      const total = damage * count * (enemy.activity === 'idle' ? surprise : 1);
      wound(world, enemy, { damage: total, from: player, push: (push * count) / pellets, stagger });
      hasHit = true;
    }
  }
  return hasHit;
}

/** The enemies that one pellet reaches. It lights the barrels on its way. */
function trace(world: World, direction: number): Enemy[] {
  const { x, y, weapon } = world.state.player;
  const { range, pierces } = WEAPONS[weapon];
  const struck = lineOfFire(world, direction).slice(0, pierces ? undefined : 1);
  if (struck.length === 0 || pierces) {
    const [flightX, flightY] = [cos(direction) * range, sin(direction) * range];
    const share = freeShare(world, x, y, x + flightX, y + flightY);
    const short = share - 0.05 / range;
    if (share < 1 || pierces) {
      const kind = pierces ? 'pierced' : 'ricochet';
      world.events.push({ kind, x: x + flightX * short, y: y + flightY * short });
    }
  }
  for (const barrel of struck.filter((body) => 'fuse' in body)) {
    ignite(barrel);
  }
  return struck.filter((body) => 'type' in body);
}
