import { describe, expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import { apply } from '@/lib/engine/simulation';
import { Steadier } from '@/lib/games/dungeon/client/steadier';
import { HERO_IDS, KIT_IDS, TWIST_IDS } from '@/lib/games/dungeon/content/daily';
import { MONSTERS } from '@/lib/games/dungeon/content/monsters';
import { PERK_IDS } from '@/lib/games/dungeon/content/perks';
import { THEME_IDS, THEMES } from '@/lib/games/dungeon/content/themes';
import { perksOffered } from '@/lib/games/dungeon/rules/builds';
import { pointsOf, scoreOf } from '@/lib/games/dungeon/rules/daily/outcome';
import { DAILY_TICKS, heroOf, stepDaily } from '@/lib/games/dungeon/rules/daily/run';
import { drawDaily } from '@/lib/games/dungeon/rules/daily/setup';
import { addMonster } from '@/lib/games/dungeon/rules/fight/senses';
import { Button, NO_INPUT, quantise } from '@/lib/games/dungeon/rules/input';
import { rollChest, rollMonsterDrop } from '@/lib/games/dungeon/rules/items/loot';
import { enterFloor } from '@/lib/games/dungeon/rules/run';
import { legsOf } from '@/lib/games/dungeon/rules/step';
import { numbersOf, simulation } from '@/lib/games/dungeon/simulation';
import { digestOf } from '@/lib/platform/runs/digest';
import { faultsOf } from '@/scripts/dungeon/floor-faults';

const STILL = [0, 0, 0, 0];

function start(twist = 'darkness', more = {}) {
  const setup = { seed: 5, theme: 'crypt', hero: 'guardian', kit: 'duellist', twist, ...more };
  const daily = simulation.start(setup);
  const wait = (ticks) => {
    for (const _ of range(ticks)) {
      simulation.step(daily, STILL);
    }
  };
  return { daily, world: daily.world, run: daily.world.run, hero: heroOf(daily), wait };
}

/** Well-formed, and mostly senseless. */
function anyEntry(random, { world }) {
  const cell = random.pick([-1, 0, 1, 2, 3, 17, 255]);
  const place = () => ({ area: random.pick(['bag', 'hands']), index: random.int(-1, 4) });
  const id = random.pick([0, ...world.run.floor.drops.map((drop) => drop.id)]);
  return random.chance(0.9)
    ? { command: simulation.ranges.map(([min, max]) => random.int(min, max)) }
    : {
        order: random.pick([
          { type: random.pick(['pickUp', 'equip', 'open']), id },
          { type: 'move', from: place(), to: place() },
          { type: 'fit', cell, weapon: place() },
          { type: 'unfit', cell, weapon: place(), socket: 'barrel' },
          { type: random.pick(['use', 'assemble']), cell },
          { type: random.pick(['descend', 'pray']) },
          {
            type: 'choosePerk',
            perk: random.pick([...perksOffered(world.run, world.run.heroes[0]), 'fork']),
          },
          ...(random.chance(0.1) ? [{ type: 'discard', place: place() }] : []),
        ]),
      };
}

/** Random input in the thick of a floor, or beside the boss. `isCut` says when to go through JSON. */
function brawl(index, isCut) {
  const random = createRandom(index, 'brawl');
  const setup = { ...drawDaily(index), twist: TWIST_IDS[index % TWIST_IDS.length] };
  let daily = simulation.start(setup);
  enterFloor(daily.world, 1 + (index % 4));
  heroOf(daily).perks = random.shuffled(PERK_IDS).slice(0, 3 * index);
  heroOf(daily).extraPerks = 3 * index;
  for (let count = 0; count < 1200 && !simulation.isOver(daily); count++) {
    if (count % 300 === 0) {
      const { x, y } = random.pick(daily.world.run.floor.monsters);
      Object.assign(heroOf(daily), { x, y, health: 100 });
    }
    const entry = anyEntry(random, daily);
    const before = 'order' in entry && JSON.stringify(daily.world.run);
    if (!apply(simulation, daily, entry)) {
      expect(JSON.stringify(daily.world.run)).toBe(before);
    }
    if (isCut()) {
      daily = simulation.restore(setup, JSON.parse(JSON.stringify(simulation.save(daily))));
    }
  }
  return digestOf([simulation.save(daily), simulation.outcome(daily)]);
}

test('any input gives the same run, however it is cut into segments', () => {
  const cuts = createRandom(1, 'cuts');
  const straight = range(8).map((index) => brawl(index, () => false));
  expect(range(8).map((index) => brawl(index, () => cuts.chance(0.01)))).toEqual(straight);
  // If these differ, stored replays would too: raise RULES_VERSION.
  expect([simulation.rulesVersion, digestOf(straight)]).toEqual([2, 1816209926]);
});

test('the log keeps the eight directions of the keys exactly, and the slightest tilt walks', () => {
  for (const eighth of range(8)) {
    const angle = (eighth * Math.PI) / 4;
    const input = quantise(Math.cos(angle), Math.sin(angle), 0, 0);
    const [logged, direct] = [start(), start()];
    simulation.step(logged.daily, numbersOf(input));
    stepDaily(direct.daily, input);
    expect(logged.hero).toEqual(direct.hero);
  }
  expect(numbersOf({ ...NO_INPUT, moveY: -1 })).toEqual([24, 1, 0, 0]);
});

test('steadying never bends an attack or delays a stop, and passes over a tremor', () => {
  const { run, hero } = start();
  const steadier = new Steadier();
  const take = (input) => steadier.take(run, hero, { ...NO_INPUT, ...input });
  expect(take({ moveX: 9, aim: 1021 })).toMatchObject({ moveX: 9, aim: 0 });
  expect(take({ moveX: 10, aim: 101 })).toMatchObject({ moveX: 9, aim: 96 });
  hero.attackAt = run.tick + 2;
  expect(take({ moveX: 1, aim: 101, buttons: Button.attack })).toMatchObject({ moveX: 1, aim: 96 });
  hero.attackAt = run.tick + 1;
  expect(take({ aim: 101, buttons: Button.attack })).toMatchObject({ moveX: 0, aim: 101 });
});

test('the days go through every theme, hero, kit and twist', () => {
  const days = range(100).map(drawDaily);
  const all = { theme: THEME_IDS, hero: HERO_IDS, kit: KIT_IDS, twist: TWIST_IDS };
  for (const [field, ids] of Object.entries(all)) {
    expect(new Set(days.map((day) => day[field]))).toEqual(new Set(ids));
  }
});

test.each(THEME_IDS)(
  'the %s has three sound floors without merchants, and then its boss',
  (theme) => {
    const { world, run } = start('darkness', { theme });
    for (const depth of [1, 2, 3, 4]) {
      enterFloor(world, depth);
      expect(world.level).toMatchObject({ theme, merchant: null });
      expect(faultsOf(world.level, depth + 1)).toEqual([]);
      const kinds = depth < 4 ? THEMES[theme].monsters : THEMES[theme].bosses;
      expect(kinds).toEqual(expect.arrayContaining(run.floor.monsters.map(({ type }) => type)));
    }
  },
);

test('nothing that drops serves souls or crafting', () => {
  const { world, run, wait } = start();
  const loot = range(300).flatMap(() => [
    ...rollChest(world, { isRich: true }),
    rollMonsterDrop(world),
  ]);
  expect(JSON.stringify(loot)).not.toMatch(/soul|blueprint|censer|boneStock|skullCharm|cloth/);
  run.floor.monsters[0].health = 0;
  wait(1);
  expect(run.floor.souls).toEqual([]);
});

test('a run ends after ten minutes, with what it has reached', () => {
  const { daily, run, wait } = start();
  run.tick = DAILY_TICKS - 2;
  wait(1);
  expect(simulation.isOver(daily)).toBe(false);
  wait(1);
  expect(simulation.isOver(daily)).toBe(true);
  expect(simulation.outcome(daily).figures).toEqual({ depth: 1, kills: 0, seconds: 600 });
});

test('the floor’s own monsters and its chests score, and summoned monsters do not', () => {
  const { daily, world, run, hero, wait } = start();
  const [monster] = run.floor.monsters;
  const [chest] = run.floor.chests;
  monster.health = 0;
  Object.assign(addMonster(world, 'skeleton', monster), { health: 0, isBrood: true });
  wait(1);
  Object.assign(hero, { x: chest.x, y: chest.y });
  const opens = range(2).map(() => simulation.order(daily, { type: 'open', id: chest.id }));
  expect([hero.kills, ...opens]).toEqual([2, true, false]);
  expect(scoreOf(daily)).toBe(10 * MONSTERS[monster.type].souls + 50);
});

test('wounding the boss scores, and slaying it wins, with the time and health left', () => {
  const { daily, world, run, hero, wait } = start();
  enterFloor(world, 4);
  const [boss] = run.floor.monsters;
  boss.health /= 2;
  expect(simulation.outcome(daily)).toMatchObject({ score: 500, merit: 4_000_500 });
  Object.assign(run, { tick: DAILY_TICKS - 6001 });
  hero.health = 40;
  boss.health = 0;
  wait(1);
  expect(simulation.isOver(daily)).toBe(true);
  expect(simulation.outcome(daily)).toMatchObject({ score: 2200, merit: 5_002_200 });
});

test('a better rank never gives fewer points', () => {
  const points = [1, 2, 3, 4, 5].flatMap((depth) =>
    range(100).map((hundreds) => pointsOf(depth, hundreds * 100)),
  );
  expect(points).toEqual(points.toSorted((one, other) => one - other));
  expect([points[0], points.at(-1)]).toEqual([0, 100]);
});

test.each([
  { type: 'buy', id: 1 },
  { type: 'goOn' },
  { type: 'descend', x: 1 },
  { type: 'use', cell: 0.5 },
  { type: 'use', cell: 'length' },
  { type: 'discard', place: { area: 'profile', index: 0 } },
  { type: 'discard', place: { area: 'bag', index: 0, more: 1 } },
  null,
])('%j is no order', (value) => {
  expect(simulation.parseOrder(value)).toBeUndefined();
});

describe('the twist', () => {
  test('glass halves the monsters’ health and doubles their blows', () => {
    const [plain, glass] = [start(), start('glass')];
    expect(glass.run.floor.monsters[0].health).toBe(plain.run.floor.monsters[0].health / 2);
    expect(glass.world.scaling.damage).toBe(plain.world.scaling.damage * 2);
  });

  test('frenzy speeds up both sides, on top of the hero’s nature', () => {
    const [plain, frenzy] = [start(), start('frenzy')];
    expect(legsOf(plain.hero, 0).speed).toBeCloseTo(0.92);
    expect(legsOf(frenzy.hero, 0).speed).toBeCloseTo(1.22);
    expect(frenzy.world.scaling.speed).toBeCloseTo(plain.world.scaling.speed * 1.3);
  });

  test('volatile hurts a hero who stays by the slain', () => {
    const { world, hero, wait } = start('volatile');
    addMonster(world, 'rat', hero).health = 0;
    wait(50);
    expect(hero.health).toBe(100);
    wait(10);
    expect(hero.health).toBeLessThan(100);
  });

  test('thirst drains health down to 1, and a kill gives some back', () => {
    const { run, hero, wait } = start('thirst');
    hero.health = 3;
    wait(300);
    expect(hero.health).toBe(1);
    run.floor.monsters[0].health = 0;
    wait(1);
    expect(hero.health).toBe(5);
  });

  test('roulette changes the weapon in hand every 20 seconds', () => {
    const { hero, wait } = start('roulette');
    wait(1199);
    expect(hero.hands.map(({ id }) => id)).toEqual(['pistol', 'sword']);
    wait(1);
    expect(hero.hands.map(({ id }) => id)).toEqual([expect.not.stringMatching('pistol'), 'sword']);
  });

  test('hunted wakes a monster every three seconds', () => {
    const { run, wait } = start('hunted');
    wait(360);
    expect(run.floor.monsters.filter(({ stance }) => stance !== 'unaware')).toHaveLength(2);
  });
});
