import { atan2 } from '@/lib/engine/angles';
import { max, PI } from '@/lib/engine/math';
import { CLASSES, type ClassId } from '../../content/classes';
import { isAnyBoss } from '../../content/monsters';
import { bearing, distance, pointOf } from '../geometry';
import { activeWeapon, hasPerk } from '../items/stats';
import type { Hero, Monster } from '../state';
import { ticks } from '../time';
import { byHero, type World } from '../world';
import { monstersWithin, strike } from './blows';
import type { SeenShot } from './lag-compensation';
import { hit } from './perk-deeds';
import { makeNoise } from './senses';
import { blowOf, boltOf, launch, launchRing } from './shots';

// Lengths are in tiles. `seconds` are of the held weapon's damage.
const VOLLEY = { count: 14, seconds: 0.7, noise: 4 };
export const BULWARK = { reach: 3.5, safeTicks: ticks(1.5), seconds: 0.4, knockback: 16 };
const STORM = { reach: 7, targets: 5, seconds: 1.2 };
export const SMOKE = { reach: 4.5, ticks: ticks(3.5), dazeTicks: ticks(2.5) };
const RETURNED_SECONDS = 0.3;
const FOCUS_SHARE = 0.6;

const SKILLS: Readonly<Record<ClassId, (world: World, hero: Hero) => void>> = {
  ranger(world, hero) {
    const weapon = activeWeapon(hero);
    launchRing(world, hero, hero, VOLLEY.count, boltOf(hero, VOLLEY.seconds));
    makeNoise(world, hero, VOLLEY.noise);
    hero.reloadedAt = 0;
    if (weapon) {
      weapon.fired = 0;
    }
  },

  paladin(world, hero) {
    const { run, lagCompensation } = world;
    const stats = { ...boltOf(hero, BULWARK.seconds).stats, knockback: BULWARK.knockback };
    hero.safeUntil = max(hero.safeUntil, run.tick + BULWARK.safeTicks);
    for (const shot of lagCompensation.shotsSeenBy(hero, run)) {
      if (distance(shot.at, hero) <= BULWARK.reach) {
        lagCompensation.stop(shot.bullet);
        sendBack(world, hero, shot);
      }
    }
    for (const monster of monstersWithin(world, hero, BULWARK.reach, hero)) {
      strike(world, monster, blowOf(world, hero, stats), bearing(hero, monster));
    }
  },

  witch(world, hero) {
    const stats = { ...boltOf(hero, STORM.seconds).stats, chill: 1 };
    const targets = monstersWithin(world, hero, STORM.reach, hero)
      .sort((one, other) => distance(hero, one) - distance(hero, other))
      .slice(0, STORM.targets);
    for (const monster of targets) {
      world.events.push({ ...pointOf(hero), type: 'arced', to: pointOf(monster) });
      hit(world, monster, blowOf(world, hero, stats), bearing(hero, monster), monster);
    }
  },

  thief(world, hero) {
    hero.hiddenUntil = world.run.tick + SMOKE.ticks;
    for (const monster of monstersWithin(world, hero, SMOKE.reach, hero)) {
      daze(world, monster);
    }
  },
};

export function restTicksOf(hero: Hero): number {
  return ticks(CLASSES[hero.classId].restSeconds * (hasPerk(hero, 'focus') ? FOCUS_SHARE : 1));
}

export function castSkill(world: World, hero: Hero): void {
  if (hero.skillAt <= world.run.tick) {
    hero.skillAt = world.run.tick + restTicksOf(hero);
    world.events.push({ ...byHero(world, hero), type: 'usedSkill', classId: hero.classId });
    SKILLS[hero.classId](world, hero);
  }
}

/** A monster's shot flies back the way it came, as the hero's. */
export function sendBack(world: World, hero: Hero, { bullet, at }: SeenShot): void {
  const back = atan2(bullet.speedY, bullet.speedX) + PI;
  launch(world, hero, at, back, boltOf(hero, RETURNED_SECONDS, true));
}

/** It drops the attack that it has announced, and begins none for a while. */
function daze({ run }: World, monster: Monster): void {
  if (monster.stance !== 'unaware' && !isAnyBoss(monster.type)) {
    monster.stance = 'moving';
    monster.stanceAt = run.tick;
    monster.attackAt = run.tick + SMOKE.dazeTicks;
  }
}
