import { cos, sin, TURN } from '@/lib/engine/angles';
import { min, range } from '@/lib/engine/math';
import type { Attack, Move, Volley } from '../../content/attacks';
import { MONSTERS } from '../../content/monsters';
import {
  ahead,
  bearing,
  distance,
  fits,
  isClear,
  isWithinArc,
  pointOf,
  slide,
  spotTowards,
} from '../geometry';
import type { Hero, Monster, Point } from '../state';
import { TICKS_PER_SECOND, ticks } from '../time';
import { newId, type World } from '../world';
import { monstersWithin } from './blows';
import { addMonster, byMonster, wake } from './senses';
import { endanger, HERO_RADIUS } from './wounds';

/** In tiles. */
const SHOT_RANGE = 15;
const BLINK_DISTANCE = 4;
const SCATTER = 4;
const RING_RADIUS = 3;
/** How many shots are missing from a wave that flies abreast. */
const OPENING = 2;
/** Nothing is summoned while this many monsters stand within SHOT_RANGE of the summoner. */
const FULL_HOUSE = 9;
const MENDED_SHARE = 0.3;
/** Between the circles of one blast. */
const RIPPLE_TICKS = 5;

/** The attack that a monster is making, or will make next. */
export function attackOf({ type, phase, turn }: Monster): Attack {
  const attacks = MONSTERS[type].phases[phase] ?? [];
  const attack = attacks[turn % attacks.length];
  if (!attack) {
    throw new Error(`${type} has no attack in phase ${phase}.`);
  }
  return attack;
}

function damageOf(world: World, monster: Monster): number {
  return MONSTERS[monster.type].damage * world.scaling.damage;
}

/** One tick of an attack that began `elapsed` ticks ago. True when it is over. */
export function perform(
  world: World,
  monster: Monster,
  move: Move,
  target: Hero,
  elapsed: number,
): boolean {
  if (move.kind === 'volley') {
    return fireVolley(world, monster, move, elapsed);
  }
  if (elapsed === 0) {
    world.events.push({ ...byMonster(monster), type: 'struck', move, aim: monster.aim });
  }
  switch (move.kind) {
    case 'charge':
      return !rush(world, monster, move.speed) || elapsed >= ticks(move.seconds);
    case 'burrow':
      return burrow(world, monster, move, target, elapsed);
    case 'swipe':
      swipe(world, monster, move.reach, move.arc);
      break;
    case 'blast':
      markBlast(world, monster, move, target);
      break;
    case 'detonate':
      monster.health = 0;
      mark(world, monster, monster, move.radius, 0);
      break;
    case 'summon':
      if (monstersWithin(world, monster, SHOT_RANGE).length < FULL_HOUSE) {
        spawnBrood(world, monster, move.count);
      }
      break;
    case 'mend':
      mend(world, monster, move.radius);
      break;
    case 'blink':
      blink(world, monster, target);
      break;
  }
  return true;
}

/** Where each shot of a wave starts, and its heading. */
export function lanesOf(monster: Monster, move: Volley, wave = 0) {
  const { count, abreast, turn = 0, gap = TURN / count } = move;
  const offsetOf = (shot: number) => shot - (count - 1) / 2;
  if (!abreast) {
    return range(count).map((shot) => ({
      ...pointOf(monster),
      angle: monster.aim + wave * turn + offsetOf(shot) * gap,
    }));
  }
  // The opening wanders from wave to wave, and never lies at an end.
  const opening = 1 + ((3 * (monster.turn + wave)) % (count - OPENING - 1));
  return range(count)
    .filter((shot) => shot < opening || shot >= opening + OPENING)
    .map((shot) => ({
      ...ahead(monster, monster.aim + TURN / 4, offsetOf(shot) * abreast),
      angle: monster.aim,
    }));
}

export function fireVolley(world: World, monster: Monster, move: Volley, elapsed: number): boolean {
  const { look, waves = 1, pause = 1 } = move;
  const wave = elapsed / ticks(pause);
  if (wave % 1 !== 0) {
    return false;
  }
  const speed = move.speed * world.scaling.speed;
  const lanes = lanesOf(monster, move, wave).filter((lane) =>
    isClear(world.level.air, monster, lane),
  );
  for (const { x, y, angle } of lanes) {
    world.run.floor.monsterBullets.push({
      id: newId(world),
      look,
      source: monster.type,
      x,
      y,
      speedX: cos(angle) * speed,
      speedY: sin(angle) * speed,
      ticksLeft: ticks(SHOT_RANGE / speed),
      damage: damageOf(world, monster),
    });
  }
  world.events.push({ ...byMonster(monster), type: 'struck', move, aim: monster.aim });
  return wave >= waves - 1;
}

/** False once a wall stops it. */
function rush(world: World, monster: Monster, speed: number): boolean {
  const step = speed / TICKS_PER_SECOND;
  const from = pointOf(monster);
  const reach = MONSTERS[monster.type].radius + HERO_RADIUS;
  endanger(world, damageOf(world, monster), monster.type, (hero) => distance(from, hero) <= reach);
  return slide(world.level.ground, monster, cos(monster.aim) * step, sin(monster.aim) * step);
}

function swipe(world: World, monster: Monster, reach: number, arc: number): void {
  const from = pointOf(monster);
  const { aim } = monster;
  endanger(
    world,
    damageOf(world, monster),
    monster.type,
    (hero) =>
      distance(from, hero) <= reach &&
      isWithinArc(bearing(from, hero), aim, arc) &&
      isClear(world.level.air, from, hero),
  );
}

/** Rows and rings stop at walls. */
function markBlast(
  world: World,
  monster: Monster,
  move: Extract<Move, { kind: 'blast' }>,
  target: Hero,
): void {
  const origin = move.at === 'ring' || move.at === 'target' ? target : monster;
  for (const [index, spot] of blastSpots(world, monster, move, target).entries()) {
    if (isClear(world.level.air, origin, spot)) {
      mark(
        world,
        monster,
        spot,
        move.radius,
        ticks(move.fuse) + (index % move.count) * RIPPLE_TICKS,
      );
    }
  }
}

/** Its own mark, which bursts in this tick, tells it where to come up. */
function burrow(
  world: World,
  monster: Monster,
  { radius, fuse }: Extract<Move, { kind: 'burrow' }>,
  target: Hero,
  elapsed: number,
): boolean {
  if (elapsed === 0) {
    mark(world, monster, target, radius, ticks(fuse));
  }
  if (elapsed < ticks(fuse)) {
    return false;
  }
  const spot = world.run.floor.hazards.find(
    ({ source, markedAt }) => source === monster.type && markedAt === monster.stanceAt,
  );
  if (spot && fits(world.level.ground, spot.x, spot.y)) {
    Object.assign(monster, pointOf(spot));
  }
  return true;
}

function blastSpots(
  { level, random }: World,
  monster: Monster,
  move: Extract<Move, { kind: 'blast' }>,
  target: Hero,
): Point[] {
  if (move.at === 'row' || move.at === 'cross') {
    return range(move.at === 'row' ? 1 : 4).flatMap((arm) =>
      range(move.count).map((index) =>
        ahead(monster, monster.aim + (arm * TURN) / 4, (index + 1) * move.radius * 1.3),
      ),
    );
  }
  if (move.at === 'ring') {
    return range(move.count).map((index) =>
      ahead(target, monster.aim + (index / move.count) * TURN, RING_RADIUS),
    );
  }
  const middle = move.at === 'self' ? monster : target;
  return range(move.count).map((index) =>
    index === 0
      ? middle
      : spotTowards(
          level.air,
          middle,
          random.between(0, TURN),
          random.between(move.radius, SCATTER),
        ),
  );
}

function mark(world: World, monster: Monster, spot: Point, radius: number, fuse: number): void {
  const { floor, tick } = world.run;
  floor.hazards.push({
    ...pointOf(spot),
    radius,
    damage: damageOf(world, monster),
    markedAt: tick,
    burstsAt: tick + fuse,
    hurtsMonsters: false,
    source: monster.type,
  });
}

export function spawnBrood(world: World, parent: Monster, count: number): void {
  const { brood, radius } = MONSTERS[parent.type];
  for (let index = 0; brood && index < count; index++) {
    const spot = spotTowards(
      world.level.ground,
      parent,
      parent.aim + 1 + (index / count) * TURN,
      radius + 0.6,
    );
    const child = addMonster(world, brood, spot);
    child.isBrood = true;
    world.events.push({ ...byMonster(child), type: 'appeared' });
    wake(world, child);
  }
}

function mend(world: World, healer: Monster, radius: number): void {
  for (const monster of monstersWithin(world, healer, radius)) {
    if (monster.health < monster.maxHealth) {
      monster.health = min(monster.maxHealth, monster.health + monster.maxHealth * MENDED_SHARE);
      world.events.push({ ...byMonster(monster), type: 'mended' });
    }
  }
}

function blink(world: World, monster: Monster, target: Hero): void {
  const spot = spotTowards(
    world.level.ground,
    target,
    world.random.between(0, TURN),
    BLINK_DISTANCE,
  );
  if (distance(spot, target) > BLINK_DISTANCE / 2) {
    monster.x = spot.x;
    monster.y = spot.y;
    world.events.push({ ...byMonster(monster), type: 'appeared' });
  }
}
