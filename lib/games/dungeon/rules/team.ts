import { max } from '@/lib/engine/math';
import { raise } from './fight/wounds';
import { distance, pointOf } from './geometry';
import { hasRoomFor, itemAt, type Place, stow } from './items/bag';
import { stockPistols } from './items/trade';
import type { Refusal } from './refusal';
import { layFirstGun, newHero } from './run';
import type { Hero, Point, Profile } from './state';
import { ticks } from './time';
import { byHero, isStanding, partnerOf, toughnessOf, type World } from './world';

/** Standing this many tiles from a fallen partner, for this long, revives them. */
export const REVIVAL = { reach: 1.6, ticks: ticks(2.5) };
/** In tiles: how near two heroes must be to hand something over, or to descend. */
export const TOGETHER = 5;
const PING_TICKS = ticks(6);

/** Adds a hero to a run in progress. They are away until `setAway` brings them in. */
export function enlist(world: World, profile: Profile): Hero {
  const { run } = world;
  const hero = { ...newHero(profile), isAway: true };
  run.heroes.push(hero);
  stockPistols(run, run.floor.offers, 1);
  if (run.depth > 0) {
    layFirstGun(world, hero, partnerOf(world, hero) ?? world.level.start);
    run.random = world.random.state();
  }
  return hero;
}

/** A hero comes back beside their partner. Monsters keep their share of health. */
export function setAway(world: World, hero: Hero, isAway: boolean): void {
  if (hero.isAway === isAway) {
    return;
  }
  const before = toughnessOf(world);
  hero.isAway = isAway;
  const factor = toughnessOf(world) / before;
  for (const monster of world.run.floor.monsters) {
    monster.health *= factor;
    monster.maxHealth *= factor;
  }
  if (!isAway) {
    const spot = pointOf(partnerOf(world, hero) ?? world.level.start);
    Object.assign(hero, spot, { speedX: 0, speedY: 0, rolling: 0 });
  }
  world.events.push({ ...byHero(world, hero), type: isAway ? 'left' : 'joined' });
}

export function setPvp({ run, level, events }: World, pvp: boolean): void {
  run.pvp = pvp;
  events.push({ ...pointOf(level.start), type: pvp ? 'pvpOn' : 'pvpOff' });
}

/** One tick of lying fallen. The last boss's end raises everyone, so that both may go on. */
export function stepRevival(world: World, hero: Hero): void {
  const partner = partnerOf(world, hero);
  if (!partner || !isStanding(partner)) {
    return;
  }
  hero.revival = max(0, hero.revival + (distance(hero, partner) <= REVIVAL.reach ? 1 : -1));
  if (hero.revival >= REVIVAL.ticks || world.run.status === 'won') {
    raise(world, hero);
  }
}

/** Of a stack, as much goes over as fits. */
export function handOver(world: World, hero: Hero, place: Place): Refusal | null {
  const item = itemAt(hero, place);
  const partner = partnerOf(world, hero);
  if (!item) {
    return 'gone';
  }
  if (!partner || distance(hero, partner) > TOGETHER) {
    return 'partnerFar';
  }
  if (!hasRoomFor(partner, item)) {
    return 'partnerFull';
  }
  world.events.push(
    { ...byHero(world, hero), type: 'arranged' },
    { ...byHero(world, partner), type: 'received', loot: { ...item } },
  );
  hero[place.area][place.index] = stow(partner, item) ? null : item;
  return null;
}

export function pointOut(world: World, hero: Hero, spot: Point, type: 'pinged' | 'beckoned'): null {
  hero.ping = { ...pointOf(spot), madeAt: world.run.tick };
  world.events.push({ ...byHero(world, hero), type });
  return null;
}

export function livePing({ ping }: Hero, tick: number): Hero['ping'] {
  return ping && tick - ping.madeAt < PING_TICKS ? ping : null;
}
