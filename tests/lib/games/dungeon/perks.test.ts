import { describe, expect, test } from 'vitest';
import { range, sum } from '@/lib/engine/math';
import { groupOf, PERK_IDS } from '@/lib/games/dungeon/content/perks';
import { perksOffered } from '@/lib/games/dungeon/rules/builds';
import { applyCommand } from '@/lib/games/dungeon/rules/commands';
import { hurtHero } from '@/lib/games/dungeon/rules/fight/wounds';
import { Button, quantise } from '@/lib/games/dungeon/rules/input';
import { supply } from '@/lib/games/dungeon/rules/items/bag';
import { enterFloor } from '@/lib/games/dungeon/rules/run';
import { sceneAt } from '@/scripts/dungeon/scenes';
import { arena, pressing, shotAt, wait, weapon } from './arena';

const FIRE = pressing(Button.attack);
const ROLL = pressing(Button.roll);
const NEVER = 1e9;

/** A hero with a pistol and these perks. A dummy stands still, never attacks, and lasts. */
function gallery(perks) {
  const scene = arena();
  const { world, hero, put } = scene;
  hero.perks = perks;
  const dummy = (x, y = 0, more = {}, options = {}) =>
    Object.assign(
      put('furnace', x, y, { isAwake: true, health: 10_000, ...options }),
      { attackAt: NEVER },
      more,
    );
  const hitsIn = (events) => events.filter(({ type }) => type === 'hit');
  return {
    ...scene,
    dummy,
    /** One attack, and the hits that come of it. */
    fire: (aim = 0) =>
      hitsIn([...wait(world, 0, pressing(Button.attack, aim)), ...wait(world, 1.5)]),
    hold: (seconds) => wait(world, seconds, FIRE),
    /** How many shots are in the air after one tick of this input. */
    launched: (input = FIRE) => wait(world, 0, input) && scene.floor.heroBullets.length,
  };
}

const count = (events, wanted) => events.filter(({ type }) => type === wanted).length;
const total = (hits) => sum(hits.map(({ amount }) => amount));
/** Of one shot, with any critical hit taken out. */
const plain = ([{ amount, isCrit }]) => (isCrit ? amount / 2 : amount);
const once = (setUp) => (scene) => {
  setUp(scene);
  return plain(scene.fire());
};
const ticksWith =
  (field) =>
  ({ dummy, hold, world }) => {
    const target = dummy(3);
    return range(40).filter(() => hold(0.25) && target[field] > world.run.tick).length > 20;
  };
/** In the hall's west, beside its outer wall. */
const atWall = ({ hero }) => Object.assign(hero, { x: 3.5, y: 15.5 });

/** By perk: an experiment, its result without the perk, and its result with it. */
const TRIALS = {
  twinShot: [({ launched }) => launched(), 1, 2],
  piercing: [({ dummy, fire }) => [2, 3, 4, 5].map((x) => dummy(x)) && fire().length, 1, 3],
  ricochet: [(scene) => atWall(scene) && scene.dummy(2, 0) && scene.fire(Math.PI).length, 0, 1],
  bankShot: [(scene) => atWall(scene) && scene.dummy(2, 0) && total(scene.fire(Math.PI)), 0, 18],
  homing: [({ dummy, fire }) => dummy(5, 1.6) && fire().length, 0, 1],
  fork: [({ dummy, fire }) => [dummy(3), dummy(4.5, 1.1), dummy(4.5, -1.1)] && fire().length, 1, 3],
  boomerang: [
    ({ world, dummy, launched }) => {
      launched();
      wait(world, 0.3);
      dummy(2);
      return count(wait(world, 1), 'hit');
    },
    0,
    1,
  ],
  heavyShot: [({ dummy, fire }) => dummy(2, 0.85) && total(fire()), 0, 13],
  sweeper: [
    ({ world, hero, fire }) => {
      shotAt(world, hero, 4);
      fire();
      return hero.health;
    },
    90,
    100,
  ],
  rearGuard: [({ dummy, fire }) => dummy(-3) && fire().length, 0, 1],
  crossfire: [
    ({ hero, launched }) => Object.assign(hero.hands[0], { fired: 2 }) && launched(),
    1,
    3,
  ],
  firstRound: [
    ({ dummy, fire }) => dummy(3) && [...fire(), ...fire()].map(({ isCrit }) => isCrit),
    [false, false],
    [true, false],
  ],
  lastRound: [
    once(({ hero, dummy }) => dummy(3) && Object.assign(hero.hands[0], { fired: 8 })),
    11,
    33,
  ],
  reloadBurst: [
    ({ world, hero, floor }) => {
      hero.hands[0].fired = 9;
      wait(world, 1.05);
      return floor.heroBullets.length;
    },
    0,
    8,
  ],
  rollReload: [
    ({ world, hero }) =>
      Object.assign(hero.hands[0], { fired: 5 }) && wait(world, 0, ROLL) && hero.hands[0].fired,
    5,
    0,
  ],
  shrapnel: [({ dummy, launched }) => dummy(3, 0, { health: 0 }) && launched(pressing(0)), 0, 5],
  thorns: [
    ({ world, hero, floor }) => {
      hurtHero(world, hero, 1);
      return floor.heroBullets.length;
    },
    0,
    10,
  ],
  bladeWave: [
    ({ hero, dummy, fire }) => hero.hands.fill(weapon('sword'), 0, 1) && dummy(5) && fire().length,
    0,
    1,
  ],
  riposte: [
    ({ world, hero, dummy, fire }) => {
      hero.hands[0] = weapon('sword');
      shotAt(world, hero, 1.5);
      return dummy(5) && fire().length;
    },
    0,
    1,
  ],
  hairTrigger: [({ hold }) => count(hold(1.9), 'attacked'), 7, 9],
  bandolier: [
    ({ hold }) => hold(5).findIndex(({ type }) => type === 'reloading') > 13,
    false,
    true,
  ],
  chain: [
    ({ dummy, fire }) => [dummy(3), dummy(3, 2.5)] && fire().map(({ amount }) => amount),
    [11],
    [11, 4],
  ],
  incendiary: [ticksWith('burnUntil'), false, true],
  frostbite: [ticksWith('slowUntil'), false, true],
  explosive: [({ dummy, hold }) => dummy(3) && count(hold(10), 'burst') > 1, false, true],
  wildfire: [
    ({ world, dummy }) => {
      dummy(3, 0, { health: 0, burnUntil: NEVER });
      dummy(5);
      return count(wait(world, 2), 'hit');
    },
    0,
    4,
  ],
  brittle: [once(({ dummy }) => dummy(3, 0, { slowUntil: NEVER })), 11, 15],
  steam: [
    ({ world, dummy }) => {
      dummy(3, 0, { slowUntil: NEVER, burnUntil: NEVER });
      return count(wait(world, 0.2, FIRE), 'burst');
    },
    0,
    1,
  ],
  longShot: [once(({ dummy }) => dummy(6)), 11, 16],
  pointBlank: [
    ({ dummy, fire }) => [dummy(2), dummy(-4)] && [plain(fire()), plain(fire(Math.PI))],
    [11, 11],
    [15, 11],
  ],
  ambush: [
    ({ hero, dummy, fire }) => {
      hero.hands[0] = weapon('crossbow');
      dummy(8, 0, { stance: 'unaware' });
      return plain(fire());
    },
    34,
    102,
  ],
  executioner: [
    ({ dummy, fire, floor }) => dummy(3, 0, { health: 2505 }) && fire() && floor.monsters.length,
    1,
    0,
  ],
  giantSlayer: [once(({ dummy }) => dummy(3, 0, {}, { elite: 'swift' })), 11, 15],
  keenEye: [
    ({ dummy, hold }) => dummy(3) && Math.max(...hold(40).map(({ amount = 0 }) => amount)),
    22,
    26,
  ],
  glassCannon: [
    ({ world, hero, dummy, fire }) => {
      hurtHero(world, hero, 20);
      return [dummy(3) && plain(fire()), hero.health];
    },
    [11, 80],
    [16, 75],
  ],
  vampire: [
    ({ hero, dummy, fire }) => {
      hero.health = 50;
      range(20).map(() => dummy(3, 0, { health: 1 }) && fire());
      return hero.health > 50;
    },
    false,
    true,
  ],
  secondWind: [
    ({ world, hero }) =>
      range(2).map(() => {
        hero.safeUntil = 0;
        hurtHero(world, hero, 500);
        return hero.health;
      }),
    [0, 0],
    [40, 0],
  ],
  adrenaline: [once(({ hero, dummy }) => dummy(3) && Object.assign(hero, { health: 40 })), 11, 17],
  shockwave: [({ world, dummy }) => dummy(0, 2) && count(wait(world, 0, ROLL), 'hit'), 0, 1],
  fieldRations: [
    ({ world, hero }) => {
      hero.health = 50;
      enterFloor(world, 6);
      return hero.health;
    },
    50,
    75,
  ],
  focus: [({ world }) => count(wait(world, 12, pressing(Button.skill)), 'usedSkill'), 2, 3],
  ironSkin: [
    ({ world, hero }) => {
      hurtHero(world, hero, 50);
      return hero.health;
    },
    50,
    56,
  ],
  fleetFoot: [
    ({ world, hero }) => wait(world, 0.5, quantise(1, 0, 0, 0)) && Math.round(10 * hero.speedX),
    52,
    58,
  ],
  softSoles: [
    ({ world, put }) =>
      put('skeleton', 5.5, 0) && count(wait(world, 1, pressing(Button.attack, Math.PI)), 'noticed'),
    1,
    0,
  ],
  scavenger: [
    ({ world, hero }) => {
      Object.assign(hero, { health: 10 }).bag[0] = supply('salve');
      applyCommand(world, 0, { type: 'use', cell: 0 });
      return hero.health;
    },
    60,
    70,
  ],
};

test.each(PERK_IDS)('%s does what it says', (perk) => {
  const [trial, without, withIt] = TRIALS[perk];
  expect([trial(gallery([])), trial(gallery([perk]))]).toEqual([without, withIt]);
});

describe('perks combine', () => {
  test('a piercing seeker goes from monster to monster round a corner', () => {
    const hitsWith = (perks) => {
      const { dummy, fire } = gallery(perks);
      return [dummy(3), dummy(5, 1.5), dummy(6, 3.6)] && new Set(fire().map(({ id }) => id)).size;
    };
    expect([['piercing'], ['homing'], ['piercing', 'homing']].map(hitsWith)).toEqual([1, 1, 3]);
  });

  test('the bolts of a skill fork, and their shards throw lightning', () => {
    const arcsWith = (perks) => {
      const { world, dummy } = gallery(perks);
      dummy(5);
      dummy(6.5, 1.1);
      dummy(6.5, -1.1);
      return count([...wait(world, 0, pressing(Button.skill)), ...wait(world, 1)], 'arced');
    };
    expect([['chain'], ['chain', 'fork']].map(arcsWith)).toEqual([1, 3]);
  });

  test('with all of them, a crowd ends and the shots die down', () => {
    const { world, floor, put, hold } = gallery(PERK_IDS);
    for (const index of range(30)) {
      put('slime', 2 + (index % 6) * 0.7, Math.floor(index / 6) - 2);
    }
    hold(3);
    wait(world, 4);
    expect([floor.monsters, floor.heroBullets]).toEqual([[], []]);
  });
});

describe('the choice', () => {
  const choose = (world, perk) => applyCommand(world, 0, { type: 'choosePerk', perk });

  test('is one of three from different groups, once per floor, and can be made up for', () => {
    const { world, hero } = sceneAt(0);
    expect(perksOffered(world.run, hero)).toEqual([]);
    enterFloor(world, 2);
    const offer = perksOffered(world.run, hero);
    expect(new Set(offer.map(groupOf)).size).toBe(3);
    expect(
      choose(
        world,
        PERK_IDS.find((perk) => !offer.includes(perk)),
      ),
    ).toBe('gone');
    expect([choose(world, offer[0]), choose(world, offer[0])]).toEqual([null, 'gone']);
    expect(choose(world, perksOffered(world.run, hero)[2])).toBeNull();
    expect([hero.perks.length, perksOffered(world.run, hero)]).toEqual([2, []]);
  });

  test('offers every perk in the end, and none twice', () => {
    const { world, hero } = sceneAt(61);
    for (const _ of range(61)) {
      choose(world, perksOffered(world.run, hero)[0]);
    }
    expect(hero.perks.toSorted()).toEqual(PERK_IDS.toSorted());
    expect(PERK_IDS.length).toBeGreaterThanOrEqual(40);
  });
});
