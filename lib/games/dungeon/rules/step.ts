import { max, min } from '@/lib/engine/math';
import { wield } from './fight/arms';
import { stepBullets } from './fight/bullets';
import { stepHazards } from './fight/hazards';
import { clearTheDead, stepMonsters } from './fight/monsters';
import { type Legs, ROLL_TICKS, stepMotion } from './fight/motion';
import { onRoll } from './fight/perk-deeds';
import { castSkill } from './fight/skills';
import { raise } from './fight/wounds';
import { roomAt } from './floor/level';
import { distance, nearest, pointOf } from './geometry';
import { aimOf, Button, type HeroInput, NO_INPUT } from './input';
import { MAX_HEALTH } from './items/bag';
import { DROP_LIFE, pickUp } from './items/ground';
import { heroFactor } from './items/stats';
import { stepSiege } from './siege';
import type { Hero, Soul } from './state';
import { stepRevival } from './team';
import { TICKS_PER_SECOND, ticks } from './time';
import { byHero, isStanding, livingHeroes, type World } from './world';

const DIGEST_TICKS = ticks(0.25);
const WEBBED_SPEED = 0.6;
/** In tiles. */
const TOUCH = 0.7;
/** A soul hovers for a moment, and then flies ever faster to a hero within `pull` tiles. */
const SOUL = { restTicks: ticks(0.4), pull: 16, speedPerTick: 0.4, topSpeed: 16 };

/**
 * Advances the run by one tick, with one input per hero. A hero whose inputs come over a network
 * has a list instead: none while they are late, and two to catch up.
 */
export function step(world: World, inputs: readonly (HeroInput | HeroInput[])[]): void {
  const { run } = world;
  if (run.status !== 'playing') {
    return;
  }
  run.tick++;
  world.trails.leadTo(livingHeroes(world));
  for (const [index, hero] of run.heroes.entries()) {
    if (isStanding(hero)) {
      stepHero(world, hero, [inputs[index] ?? NO_INPUT].flat());
    }
  }
  world.crowd.gather(run.floor.monsters);
  stepMonsters(world);
  stepBullets(world);
  stepHazards(world);
  world.lagCompensation.endTick(run);
  clearTheDead(world);
  stepSiege(world);
  keepVictorsAlive(world);
  for (const hero of run.heroes.filter(({ health, isAway }) => health === 0 && !isAway)) {
    stepRevival(world, hero);
  }

  const heroes = livingHeroes(world);
  run.floor.souls = run.floor.souls.filter((soul) => stepSoul(world, soul, heroes));
  run.floor.drops = run.floor.drops.filter(
    ({ loot, droppedAt }) => loot.kind === 'key' || run.tick - droppedAt < DROP_LIFE,
  );
  if (heroes.length === 0) {
    run.status = 'lost';
    world.events.push({ ...pointOf(world.level.start), type: 'lost' });
  }
  run.random = world.random.state();
}

/** To fall in the same tick as the last boss is a win, by a breath. */
function keepVictorsAlive(world: World): void {
  if (world.run.status === 'won' && livingHeroes(world).length === 0) {
    for (const hero of world.run.heroes.filter(({ isAway }) => !isAway)) {
      raise(world, hero, 1);
    }
  }
}

export function legsOf(hero: Hero, tick: number): Legs {
  return {
    speed: heroFactor(hero, tick, 'speed') * (hero.slowUntil > tick ? WEBBED_SPEED : 1),
    agility: heroFactor(hero, tick, 'agility'),
  };
}

/** All that one input does. A guest predicts their own hero with it. */
export function steer(world: World, hero: Hero, input: HeroInput): void {
  hero.aim = aimOf(input);
  stepMotion(hero, input, legsOf(hero, world.run.tick), world.level.ground);
  if (hero.rolling === ROLL_TICKS) {
    world.events.push({ ...byHero(world, hero), type: 'rolled' });
    onRoll(world, hero);
  }
  if (input.buttons & Button.skill) {
    castSkill(world, hero);
  }
  wield(world, hero, input);
}

/** Weapons keep time by inputs, so that a late one changes nothing about when a shot falls. */
function delayArms(hero: Hero, tick: number, by: number): void {
  hero.attackAt += hero.attackAt > tick ? by : 0;
  hero.reloadedAt += hero.reloadedAt > tick ? by : 0;
}

function stepHero(world: World, hero: Hero, inputs: readonly HeroInput[]): void {
  const { tick, floor } = world.run;
  delayArms(hero, tick, inputs.length === 0 ? 1 : 0);
  for (const [index, input] of inputs.entries()) {
    delayArms(hero, tick, index > 0 ? -1 : 0);
    steer(world, hero, input);
  }

  if (hero.digesting > 0 && tick % DIGEST_TICKS === 0) {
    hero.digesting = max(0, hero.digesting - 1);
    hero.health = min(MAX_HEALTH, hero.health + 1);
  }
  const key = floor.drops.find((drop) => drop.loot.kind === 'key' && distance(drop, hero) <= TOUCH);
  if (key) {
    pickUp(world, hero, key.id);
  }
  const room = roomAt(world.level.side, hero);
  if (!floor.visitedRooms.includes(room)) {
    floor.visitedRooms.push(room);
    world.events.push({ type: 'entered', x: hero.x, y: hero.y });
  }
}

/** False once it has been taken. */
function stepSoul(world: World, soul: Soul, heroes: readonly Hero[]): boolean {
  const { tick, status } = world.run;
  const hero = nearest(soul, heroes);
  const flown = tick - soul.freedAt - SOUL.restTicks;
  // The run stands still after the win and may end there, so no soul is left on its way.
  if (hero && status === 'won') {
    takeSoul(world, soul, hero);
    return false;
  }
  if (!hero || flown < 0 || distance(soul, hero) > SOUL.pull) {
    return true;
  }
  const gap = distance(soul, hero);
  if (gap > TOUCH) {
    const share = min(SOUL.topSpeed, flown * SOUL.speedPerTick) / TICKS_PER_SECOND / gap;
    soul.x += (hero.x - soul.x) * share;
    soul.y += (hero.y - soul.y) * share;
    return true;
  }
  takeSoul(world, soul, hero);
  return false;
}

function takeSoul(world: World, soul: Soul, hero: Hero): void {
  const amount = soul.value * ((hero.effectsUntil.souls ?? 0) > world.run.tick ? 2 : 1);
  hero.profile.souls += amount;
  hero.soulsFound += amount;
  world.events.push({ ...byHero(world, hero), type: 'soulTaken', amount });
}
