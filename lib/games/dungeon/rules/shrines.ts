import { CURSE_IDS, type ShrineId } from '../content/shrines';
import { RARITIES } from '../content/stats';
import { raiseAlarm } from './fight/senses';
import { heal } from './fight/wounds';
import { MAX_HEALTH } from './items/bag';
import { isInReach, spill } from './items/ground';
import { rollIdolGift } from './items/loot';
import { temper } from './items/smithing';
import type { Refusal } from './refusal';
import type { Hero } from './state';
import { byHero, type World } from './world';

const BLOOD_PRICE = 35;
const SPRING_HEALTH = 50;
/** In tiles. */
const BELL_RADIUS = 22;

/** Each refuses before it changes anything. */
const BARGAINS: Readonly<Record<ShrineId, (world: World, hero: Hero) => Refusal | null>> = {
  blood(world, hero) {
    if (hero.health <= BLOOD_PRICE) {
      return 'tooWeak';
    }
    hero.health -= BLOOD_PRICE;
    hero.extraPerks++;
    world.events.push({ ...byHero(world, hero), type: 'hurt', amount: BLOOD_PRICE });
    return null;
  },

  pact(world, hero) {
    hero.extraPerks++;
    curse(world, hero);
    return null;
  },

  idol(world, hero) {
    spill(world, hero, rollIdolGift(world), 1.1);
    curse(world, hero);
    return null;
  },

  bell(world, hero) {
    const refusal = temper(world, hero, RARITIES.length - 1);
    if (!refusal) {
      raiseAlarm(world, hero, BELL_RADIUS);
    }
    return refusal;
  },

  spring(world, hero) {
    if (hero.health === MAX_HEALTH && hero.curses.length === 0) {
      return 'unhurt';
    }
    heal(world, hero, SPRING_HEALTH);
    liftCurses(world, hero);
    return null;
  },
};

/** Each hero may take a shrine's bargain once. */
export function pray(world: World, hero: Hero): Refusal | null {
  const { shrine } = world.level;
  if (!shrine || hero.hasPrayed) {
    return 'gone';
  }
  const refusal = isInReach(world, hero, shrine) ? BARGAINS[shrine.kind](world, hero) : 'tooFar';
  if (!refusal) {
    hero.hasPrayed = true;
    world.events.push({ ...byHero(world, hero), type: 'prayed', shrine: shrine.kind });
  }
  return refusal;
}

function curse(world: World, hero: Hero): void {
  const [drawn] = world.random.shuffled(CURSE_IDS.filter((id) => !hero.curses.includes(id)));
  if (drawn) {
    hero.curses.push(drawn);
    world.events.push({ ...byHero(world, hero), type: 'cursed', curse: drawn });
  }
}

export function liftCurses(world: World, hero: Hero): void {
  if (hero.curses.length > 0) {
    hero.curses = [];
    world.events.push({ ...byHero(world, hero), type: 'uncursed' });
  }
}
