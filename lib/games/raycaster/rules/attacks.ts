// What enemies do to their targets. Every attack is announced by a wind-up.
import { cos, sin, TURN } from '@/lib/engine/angles';
import { range } from '@/lib/engine/math';
import type { Attack } from '../content/attacks';
import { DIFFICULTIES } from '../content/campaign';
import { ENEMIES } from '../content/enemies';
import { EnemyType, type Place } from '../content/types';
import { ignite } from './blasts';
import { hurtPlayer, servantsOf, wound } from './damage';
import { INFIGHTING_FACTOR } from './missiles';
import { directionTo, distanceBetween, isFree, move, PLAYER_RADIUS, placeFrom } from './movement';
import { switchTo } from './senses';
import { type Enemy, isPresent, type Player, STEP_SECONDS } from './state';
import { BARREL_RADIUS, newEnemy, type World } from './world';

export const STRIKE_SECONDS = 0.25;
/** In tiles. A blow still lands on a target that has backed off this little. */
const LUNGE = 0.25;
/** In tiles per second, and in seconds. */
export const CHARGE = { speed: 7.5, seconds: 1.3 };
const SERVANTS = { perCall: 2, most: 4 };
/** The radii of marks, in tiles. */
const RADII = { slam: 2.3, rain: 0.95, line: 0.5 };

export function attackOf({ type, phase, attack }: Enemy): Attack {
  const attacks = ENEMIES[type].phases[phase] ?? [];
  return attacks[attack % attacks.length] as Attack;
}

/** Or about to. */
export function isCharging(enemy: Enemy): boolean {
  return (
    enemy.activity === 'charge' ||
    (enemy.activity === 'windUp' && attackOf(enemy).kind === 'charge')
  );
}

export function targetOf({ state }: World, enemy: Enemy): Enemy | Player {
  const foe = enemy.foe === null ? undefined : state.enemies[enemy.foe];
  return foe && isPresent(foe) ? foe : state.player;
}

/** Begins the next attack in turn that makes sense at this distance. False if there is none. */
export function windUp(world: World, enemy: Enemy, target: Place): boolean {
  const attacks = ENEMIES[enemy.type].phases[enemy.phase] ?? [];
  const distance = distanceBetween(enemy, target);
  const fits = ({ kind, reach }: Attack) =>
    distance <= reach &&
    (kind !== 'summon' || servantsOf(world.state.enemies, enemy).length < SERVANTS.most);
  const turn = range(attacks.length)
    .map((offset) => (enemy.attack + offset) % attacks.length)
    .find((index) => fits(attacks[index] as Attack));
  if (turn === undefined) {
    return false;
  }
  enemy.attack = turn;
  enemy.direction = directionTo(enemy, target);
  switchTo(enemy, 'windUp');
  const attack = attackOf(enemy);
  if ('element' in attack) {
    layMarks(world, enemy, attack, target);
  }
  if (attack.kind !== 'blow' && (attack.kind !== 'volley' || ENEMIES[enemy.type].isBoss)) {
    world.events.push({ kind: 'warned', enemy: enemy.type, x: enemy.x, y: enemy.y });
  }
  return true;
}

function layMarks(
  world: World,
  enemy: Enemy,
  attack: Extract<Attack, { element: unknown }>,
  target: Place,
): void {
  const { kind, element } = attack;
  const around = world.random.between(0, TURN);
  const places = {
    slam: () => [enemy],
    rain: () => [
      target,
      ...range(3).map((index) => placeFrom(target, around + (index * TURN) / 3, 2.6)),
    ],
    line: () => range(10).map((index) => placeFrom(enemy, enemy.direction, 1 + index)),
  }[kind]();
  places.forEach(({ x, y }, index) => {
    const warning = attack.windUp + index * 0.06;
    if (world.canSee(kind === 'rain' ? target : enemy, { x, y })) {
      const damage = damageOf(world, attack);
      world.state.marks.push({
        x,
        y,
        radius: RADII[kind],
        element,
        damage,
        warning,
        fuse: warning,
      });
    }
  });
}

function damageOf({ state }: World, { damage }: Attack): number {
  return damage * DIFFICULTIES[state.difficulty].menace;
}

/** Ends the wind-up. */
export function strike(world: World, enemy: Enemy): void {
  const { enemies, missiles } = world.state;
  const { x, y, type } = enemy;
  const [attack, target] = [attackOf(enemy), targetOf(world, enemy)];
  world.events.push({ kind: 'attacked', enemy: type, x, y });
  if (attack.kind === 'charge') {
    switchTo(enemy, 'charge');
    return;
  }
  recover(enemy, 'strike');
  // A shield's bearer strikes where it faced, which leaves its flank open.
  if (!ENEMIES[type].hasShield) {
    enemy.direction = directionTo(enemy, target);
  }

  if ('missile' in attack) {
    const missile = {
      type: attack.missile,
      x,
      y,
      damage: damageOf(world, attack),
      owner: enemies.indexOf(enemy),
    };
    missiles.push(
      ...attack.angles.map((angle) => ({ ...missile, direction: enemy.direction + angle })),
    );
  } else if (attack.kind === 'summon') {
    summon(world, enemy);
  } else if (attack.kind === 'blow') {
    const isAhead = cos(directionTo(enemy, target) - enemy.direction) > 0.5;
    if (
      isAhead &&
      distanceBetween(enemy, target) <= attack.reach + LUNGE &&
      world.canSee(enemy, target)
    ) {
      hit(world, enemy, target, attack, 2);
    }
  }
}

function recover(enemy: Enemy, activity: Enemy['activity']): void {
  enemy.rest = STRIKE_SECONDS + attackOf(enemy).rest;
  enemy.attack++;
  switchTo(enemy, activity);
}

function hit(
  world: World,
  attacker: Enemy,
  victim: Enemy | Player,
  attack: Attack,
  push: number,
): void {
  const damage = damageOf(world, attack);
  if ('type' in victim) {
    wound(world, victim, {
      damage: damage * INFIGHTING_FACTOR,
      from: attacker,
      push,
      stagger: 1,
      attacker,
    });
  } else {
    hurtPlayer(world, damage, attacker);
  }
}

/** A new servant takes the place of a dead one in the list, which so stays short. */
function summon(world: World, master: Enemy): void {
  const { enemies } = world.state;
  const room = SERVANTS.most - servantsOf(enemies, master).length;
  const places = [1, -1, 2, -2, 0, 3]
    .map((side) => placeFrom(master, master.direction + side, 0.9))
    .filter((place) => world.canSee(master, place) && isFree(world, place, PLAYER_RADIUS));
  for (const place of places.slice(0, SERVANTS.perCall).slice(0, room)) {
    const servant = newEnemy(EnemyType.SKULL, place, enemies.indexOf(master));
    const free = enemies.findIndex((each) => each.master !== null && each.activity === 'dead');
    enemies[free < 0 ? enemies.length : free] = servant;
    rise(world, servant);
  }
}

export function rise(world: World, enemy: Enemy): void {
  switchTo(enemy, 'rising');
  enemy.direction = directionTo(enemy, world.state.player);
  world.events.push({ kind: 'risen', enemy: enemy.type, x: enemy.x, y: enemy.y });
}

/** One step of a charge. It ends in the first body, and dazed in a wall, a prop or a barrel. */
export function charge(world: World, enemy: Enemy): void {
  const { player, barrels } = world.state;
  const { x, y, direction, type } = enemy;
  const { radius } = ENEMIES[type];
  const length = CHARGE.speed * STEP_SECONDS;
  const ahead = placeFrom(enemy, direction, length);
  const touches = (body: Place, size: number) =>
    distanceBetween(ahead, body) < radius + size && cos(directionTo(enemy, body) - direction) > 0.3;
  const victim = touches(player, PLAYER_RADIUS)
    ? player
    : world
        .livingEnemies()
        .find(
          (other) =>
            other.type !== type &&
            other.master === null &&
            touches(other, ENEMIES[other.type].radius),
        );
  if (victim) {
    hit(world, enemy, victim, attackOf(enemy), 12);
    recover(enemy, 'strike');
    return;
  }
  move(world, enemy, radius, cos(direction) * length, sin(direction) * length);
  if (distanceBetween(enemy, { x, y }) < 0.7 * length) {
    const barrel = barrels.find((each) => touches(each, BARREL_RADIUS));
    barrel && ignite(barrel);
    world.events.push({ kind: 'crash', x, y });
    recover(enemy, 'dazed');
  } else if (enemy.seconds >= CHARGE.seconds) {
    recover(enemy, 'chase');
  }
}
