import { max } from '@/lib/engine/math';
import type { TwistId } from '../../content/daily';
import { WEAPON_IDS } from '../../content/weapons';
import { lightFuse } from '../fight/blows';
import { wake } from '../fight/senses';
import { heal } from '../fight/wounds';
import { nearest } from '../geometry';
import { rollWeapon } from '../items/loot';
import type { Hero, Monster } from '../state';
import { ticks } from '../time';
import { byHero, type World } from '../world';

const FUSE = ticks(0.9);
const THIRST = { everyTicks: ticks(1), perKill: 4 };
const ROULETTE = { everyTicks: ticks(20), rarity: 2 };
const HUNT_TICKS = ticks(3);

type Rule = (world: World, hero: Hero, slain: readonly Monster[]) => void;

/** What a twist does after each tick. */
export const TWIST_RULES: Readonly<Partial<Record<TwistId, Rule>>> = {
  volatile(world, _hero, slain) {
    for (const monster of slain) {
      lightFuse(world, monster, FUSE);
    }
  },

  thirst(world, hero, slain) {
    if (world.run.tick % THIRST.everyTicks === 0) {
      hero.health = max(1, hero.health - 1);
    }
    heal(world, hero, THIRST.perKill * slain.length);
  },

  roulette(world, hero) {
    if (world.run.tick % ROULETTE.everyTicks === 0) {
      const hand = hero.activeHand;
      const others = WEAPON_IDS.filter((id) => id !== hero.hands[hand]?.id);
      const weapon = rollWeapon(world, ROULETTE.rarity, others);
      hero.hands[hand] = weapon;
      hero.reloadedAt = 0;
      world.events.push({ ...byHero(world, hero), type: 'pickedUp', loot: { ...weapon } });
    }
  },

  hunted(world, hero) {
    const { tick, floor } = world.run;
    const sleepers =
      tick % HUNT_TICKS === 0 ? floor.monsters.filter(({ stance }) => stance === 'unaware') : [];
    const hunter = nearest(hero, sleepers);
    if (hunter) {
      wake(world, hunter);
    }
  },
};
