import { hypot } from '@/lib/engine/math';
import { ELITES, type EliteId } from '../../content/elites';
import { MONSTERS, type MonsterId } from '../../content/monsters';
import { bearing, distance, isClear } from '../geometry';
import { heroFactor } from '../items/stats';
import type { Hero, Monster, Point } from '../state';
import { ticks } from '../time';
import { newId, toughnessOf, type World } from '../world';

/** In tiles, before the hero's parts change them. */
const SIGHT = 6.5;
const FOOTSTEPS = 2.5;
const ALARM_RADIUS = 6;
/** Parts never make a hero visible from further off, so that a floor's start stays safe. */
const FURTHEST_SIGHT = 10.5;
const STARTLE_TICKS = ticks(0.5);
/** When a monster chooses, its present target seems nearer, and one behind a wall further off. */
const SEEMING = { present: 0.6, hidden: 2 };

export function byMonster({ x, y, id, type }: Monster) {
  return { x, y, id, monster: type };
}

export function addMonster(
  world: World,
  type: MonsterId,
  { x, y }: Point,
  elite: EliteId | null = null,
): Monster {
  const { run, scaling } = world;
  const health =
    MONSTERS[type].health *
    scaling.health *
    toughnessOf(world) *
    (elite ? ELITES[elite].health : 1);
  const monster: Monster = {
    id: newId(world),
    type,
    elite,
    x,
    y,
    health,
    maxHealth: health,
    stance: 'unaware',
    stanceAt: run.tick,
    attackAt: 0,
    phase: 0,
    turn: 0,
    target: 0,
    aim: world.random.between(-3, 3),
    pushX: 0,
    pushY: 0,
    burnUntil: 0,
    slowUntil: 0,
  };
  run.floor.monsters.push(monster);
  return monster;
}

/** A monster that has noticed the heroes never forgets them. */
export function wake({ run, events, random }: World, monster: Monster): void {
  if (monster.stance === 'unaware' && monster.health > 0) {
    monster.stance = 'moving';
    monster.stanceAt = run.tick;
    monster.attackAt = run.tick + STARTLE_TICKS + random.int(0, STARTLE_TICKS);
    events.push({ ...byMonster(monster), type: 'noticed' });
  }
}

export function raiseAlarm(world: World, at: Point, radius = ALARM_RADIUS): void {
  for (const monster of world.run.floor.monsters) {
    if (monster.stance === 'unaware' && distance(monster, at) <= radius) {
      wake(world, monster);
    }
  }
}

/** Sound goes round walls, not through them. */
function hears(world: World, monster: Monster, hero: Hero, loudness: number): boolean {
  const reach = loudness * heroFactor(hero, world.run.tick, 'noise');
  return (
    hero.hiddenUntil <= world.run.tick &&
    distance(monster, hero) <= reach &&
    (isClear(world.level.air, monster, hero) || world.trails.stepsFrom(monster) <= reach)
  );
}

export function makeNoise(world: World, hero: Hero, loudness: number): void {
  for (const monster of world.run.floor.monsters) {
    if (
      monster.stance === 'unaware' &&
      distance(monster, hero) < 3 * loudness &&
      hears(world, monster, hero, loudness)
    ) {
      wake(world, monster);
    }
  }
}

export function keepWatch(world: World, monster: Monster, hero: Hero): void {
  const gap = distance(monster, hero);
  if (gap > FURTHEST_SIGHT || hero.hiddenUntil > world.run.tick) {
    return;
  }
  const sees =
    gap <= SIGHT * heroFactor(hero, world.run.tick, 'visibility') &&
    isClear(world.level.air, monster, hero);
  const isWalking = hypot(hero.speedX, hero.speedY) > 1;
  if (sees || (isWalking && hears(world, monster, hero, FOOTSTEPS))) {
    monster.aim = bearing(monster, hero);
    wake(world, monster);
  }
}

/** Of the standing heroes, the one that a monster is after. It stays with them through an attack. */
export function chooseTarget(world: World, monster: Monster, heroes: readonly Hero[]) {
  const [one, other] = heroes;
  const present = world.run.heroes[monster.target];
  if (!one || !other) {
    monster.target = one ? world.run.heroes.indexOf(one) : monster.target;
    return one;
  }
  if (monster.stance !== 'moving') {
    return present;
  }
  const seemingDistance = (hero: Hero) =>
    distance(monster, hero) *
    (hero === present ? SEEMING.present : 1) *
    (isClear(world.level.air, monster, hero) ? 1 : SEEMING.hidden);
  const target = seemingDistance(other) < seemingDistance(one) ? other : one;
  monster.target = world.run.heroes.indexOf(target);
  return target;
}
