import { cos, sin } from '@/lib/engine/angles';
import { max, PI, round } from '@/lib/engine/math';
import { isAnyBoss, MONSTERS, type Source } from '../../content/monsters';
import { bearing, distance, isClear, isWithinArc } from '../geometry';
import { spill } from '../items/ground';
import { rollSupply } from '../items/loot';
import { openSecret } from '../secret';
import type { Blow, Breakable, Hero, Monster, Point } from '../state';
import { ticks } from '../time';
import type { World } from '../world';
import { edgeOver, isExecuted, shareTaken } from './damage';
import { byMonster, raiseAlarm } from './senses';
import { heal } from './wounds';

/** A kill from at least this far, in tiles, goes unnoticed if it takes one hit. */
const SILENT_KILL_DISTANCE = 3;
export const AILMENT_TICKS = ticks(3);
const LEECHED_HEALTH = 2;
const SPLASH = { radius: 1.7, share: 0.6 };
const SHIELD = { arc: 2, share: 0.25 };
const KEG = { radius: 2.4, damage: 22, fuse: ticks(0.6) };
const POT_LOOT_CHANCE = 0.08;
/** A monster of this radius takes a blow's knockback in full. */
const USUAL_RADIUS = 0.38;

/** Takes health and nothing else; the dead are cleared away at the end of the tick. */
export function wound(
  world: World,
  monster: Monster,
  amount: number,
  aim: number,
  isCrit = false,
): void {
  monster.health -= amount;
  world.events.push({
    ...byMonster(monster),
    type: 'hit',
    amount: max(1, round(amount)),
    aim,
    isCrit,
  });
}

/** A hero's blow lands, travelling in the direction `aim`. */
export function strike(world: World, monster: Monster, blow: Blow, aim: number): void {
  const { run, random } = world;
  const { trait, radius, speed } = MONSTERS[monster.type];
  const hero = run.heroes[blow.hero];
  const wasUnhurt = monster.health === monster.maxHealth;
  const isParried =
    trait === 'shielded' &&
    monster.stance === 'moving' &&
    monster.attackAt <= run.tick &&
    isWithinArc(aim + PI, monster.aim, SHIELD.arc);

  if (isParried) {
    world.events.push({ type: 'blocked', x: monster.x, y: monster.y });
  }
  const damage =
    blow.damage *
    (isParried ? SHIELD.share : 1) *
    shareTaken(monster, blow) *
    (hero ? edgeOver(world, hero, monster) : 1);
  const dealt = isExecuted(hero, monster, damage) ? max(damage, monster.health) : damage;
  wound(world, monster, dealt, aim, blow.isCrit);
  if (speed > 0 && !isAnyBoss(monster.type)) {
    monster.pushX += (cos(aim) * blow.knockback * USUAL_RADIUS) / radius;
    monster.pushY += (sin(aim) * blow.knockback * USUAL_RADIUS) / radius;
  }
  monster.burnUntil = random.chance(blow.burn) ? run.tick + AILMENT_TICKS : monster.burnUntil;
  monster.slowUntil = random.chance(blow.chill) ? run.tick + AILMENT_TICKS : monster.slowUntil;

  monster.target = monster.stance === 'windup' ? monster.target : blow.hero;

  const isKilled = monster.health <= 0;
  if (hero && isKilled && random.chance(blow.leech)) {
    heal(world, hero, LEECHED_HEALTH);
  }
  if (!(isKilled && wasUnhurt && hero && distance(hero, monster) >= SILENT_KILL_DISTANCE)) {
    raiseAlarm(world, monster);
  }
}

/** By the blow's chance, it bursts and also hits whatever stands near. Never the heroes. */
export function splash(world: World, at: Point, blow: Blow, spared?: Monster): void {
  if (blow.blast > 0 && world.random.chance(blow.blast)) {
    explode(world, at, blow, spared);
  }
}

export function explode(world: World, at: Point, blow: Blow, spared?: Monster): void {
  world.events.push({ type: 'burst', x: at.x, y: at.y, radius: SPLASH.radius });
  for (const monster of monstersWithin(world, at, SPLASH.radius, world.run.heroes[blow.hero])) {
    if (monster !== spared) {
      strike(world, monster, { ...blow, damage: blow.damage * SPLASH.share }, bearing(at, monster));
    }
  }
  shatter(world, (thing) => distance(thing, at) <= SPLASH.radius);
}

export function monstersWithin(
  { run, level, lagCompensation }: World,
  at: Point,
  reach: number,
  seenBy?: Hero,
): Monster[] {
  return run.floor.monsters.filter((monster) => {
    const place = lagCompensation.placeOf(seenBy, monster);
    return (
      monster.health > 0 &&
      distance(at, place) <= reach + MONSTERS[monster.type].radius &&
      isClear(level.air, at, place)
    );
  });
}

/**
 * Breaks the pots, kegs and cracks that are hit. A keg goes off a moment later. The camp's pots are
 * empty, since every new run sets them up again.
 */
export function shatter(world: World, isHit: (thing: Breakable) => boolean): void {
  const { floor, depth } = world.run;
  const broken = floor.breakables.filter(isHit);
  floor.breakables = floor.breakables.filter((thing) => !broken.includes(thing));
  for (const { kind, x, y } of broken) {
    world.events.push({ type: 'broke', x, y });
    if (kind === 'keg') {
      lightFuse(world, { x, y }, KEG.fuse);
    } else if (kind === 'crack') {
      openSecret(world);
    } else if (depth > 0 && world.random.chance(POT_LOOT_CHANCE)) {
      spill(world, { x, y }, [rollSupply(world, ['material', 'food'])], 0);
    }
  }
}

/** After `fuse` ticks the spot bursts as a keg does, on heroes and monsters alike. */
export function lightFuse(
  { run, scaling }: World,
  { x, y }: Point,
  fuse: number,
  source: Source = 'keg',
): void {
  run.floor.hazards.push({
    source,
    x,
    y,
    radius: KEG.radius,
    damage: KEG.damage * scaling.damage,
    markedAt: run.tick,
    burstsAt: run.tick + fuse,
    hurtsMonsters: true,
  });
}
