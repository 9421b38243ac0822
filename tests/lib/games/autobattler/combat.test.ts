import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { record } from '@/lib/games/autobattler/client/fight/recording';
import { sceneAt } from '@/lib/games/autobattler/client/fight/scene';
import { projectionFor } from '@/lib/games/autobattler/client/layout';
import { AUGMENT_IDS } from '@/lib/games/autobattler/content/augments';
import { ITEM_IDS } from '@/lib/games/autobattler/content/items';
import { CREATURE_IDS } from '@/lib/games/autobattler/content/monsters';
import { openArena } from '@/lib/games/autobattler/rules/combat/arena';
import { isOver, runTick, simulate, verdictOf } from '@/lib/games/autobattler/rules/combat/fight';
import { hurt } from '@/lib/games/autobattler/rules/combat/harm';
import { CELLS, distance, neighboursOf } from '@/lib/games/autobattler/rules/combat/hexes';
import { RULES_VERSION } from '@/lib/games/autobattler/rules/state';
import { at, eventsOf, FOREVER, makeDummy, run, stage } from './staging';

/** A troll, which attacks for 75 at 0.65 a second, without crits or mana, and a dummy before it. */
function sparring(stats = {}, dummyStats = {}) {
  const arena = stage([at('troll', 3, 0)], [at('troll', 3, 0)]);
  const [fighter, dummy] = arena.fighters;
  makeDummy(dummy);
  Object.assign(fighter.stats, { crit: 0 }, stats);
  Object.assign(dummy.stats, dummyStats);
  fighter.manaLockedUntil = FOREVER;
  return { arena, fighter, dummy };
}

const blows = (arena) => eventsOf(arena, 'hurt', 1).map(({ amount }) => amount);

test('the distance between hexes is the length of the shortest walk', () => {
  for (const from of CELLS) {
    const steps = new Map([[from, 0]]);
    for (const [cell, count] of steps) {
      for (const next of neighboursOf(cell, 0).filter((each) => !steps.has(each))) {
        steps.set(next, count + 1);
      }
    }
    expect(CELLS.map((to) => distance(from, to))).toEqual(CELLS.map((to) => steps.get(to)));
  }
  expect(neighboursOf(24, 0)).toEqual([17, 18, 23, 25, 31, 32]);
});

describe('stats', () => {
  test.each([
    [{}, {}, 75],
    [{ attack: 100 }, {}, 150],
    [{ damage: 20 }, {}, 90],
    [{ crit: 100 }, {}, 105],
    [{ crit: 100, critDamage: 100 }, {}, 150],
    [{}, { armour: 50 }, 50],
    [{}, { resist: 50 }, 75],
    [{}, { guard: 20 }, 60],
    [{}, { guard: -20 }, 90],
    [{}, { dodge: 100 }, undefined],
  ])('an attack with %j against %j deals %s', (stats, dummyStats, damage) => {
    expect(blows(run(sparring(stats, dummyStats).arena, 10))[0]).toBe(damage);
  });

  test('resistance stops magic, and a shield goes before health', () => {
    const { arena, fighter, dummy } = sparring({}, { resist: 100 });
    dummy.shield = 30;
    hurt(arena, fighter, dummy, 200, 'magic');
    expect([dummy.shield, dummy.health]).toEqual([0, 100_000 - 70]);
  });

  test('attack speed sets the number of attacks', () => {
    expect([0, 100].map((speed) => blows(run(sparring({ speed }).arena, 200)).length)).toEqual([
      13, 26,
    ]);
  });

  test('life steal heals, but not beyond full health', () => {
    const { arena, fighter } = sparring({ drain: 40 });
    fighter.health -= 40;
    expect(eventsOf(run(arena, 60), 'healed', 0).map(({ amount }) => amount)).toEqual([30, 10]);
  });

  test('stars, health and vigour make up the full health, and items bring starting mana', () => {
    const [fighter] = stage(
      [at('troll', 0, 0, { stars: 2, items: ['giantheart', 'dew'] })],
      [],
    ).fighters;
    expect([fighter.fullHealth, fighter.mana]).toEqual([Math.round((1400 * 1.8 + 500) * 1.1), 15]);
  });

  test('ability power raises an ability', () => {
    const arena = stage([at('flocke', 3, 0, { items: ['archstaff'] })], [at('troll', 3, 0)]);
    makeDummy(arena.fighters[1]);
    arena.fighters[0].mana = 50;
    expect(blows(run(arena, 1))).toEqual([220 * 1.7]);
  });
});

test('mana comes from attacks, wounds and time, and not for a second after a cast', () => {
  const { arena, fighter, dummy } = sparring({ manaFlow: 3 });
  fighter.manaLockedUntil = 0;
  run(arena, 10);
  expect([fighter.mana, dummy.mana]).toEqual([13, expect.closeTo(6)]);
  hurt(arena, fighter, dummy, 5000, 'physical');
  expect(dummy.mana).toBeCloseTo(48.5);

  fighter.mana = 90;
  expect([run(arena, 10).fighters[0].mana, run(arena, 10).fighters[0].mana]).toEqual([0, 13]);
});

test('a stun stops a unit, a fire burns each second, and a timed buff ends', () => {
  const { arena, fighter, dummy } = sparring({ armour: 60 });
  fighter.stunnedUntil = 50;
  fighter.buffs = [{ effect: { stat: 'armour', amount: 45 }, until: 20 }];
  dummy.burn = { source: fighter, amount: 7, secondsLeft: 3 };
  expect(blows(run(arena, 50))).toEqual([7, 7, 7]);
  expect(fighter.stats.armour).toBe(15);
  expect(blows(run(arena, 10))).toEqual([7, 7, 7, 75]);
});

test('overtime doubles speed and damage from 30 s, and at 45 s it is a draw', () => {
  const { arena } = sparring();
  expect(blows(run(arena)).filter((amount) => amount === 150)).toHaveLength(20);
  expect(verdictOf(arena)).toEqual({ outcome: 'drawn', survivors: [1, 1], ticks: 450 });
});

describe('position', () => {
  test('a unit walks around a wall, and a ranged one only until it is in range', () => {
    const wall = [1, 2, 3, 4, 5, 6].map((x) => at('troll', x, 0));
    const arena = stage([at('rat', 4, 1), at('pip', 6, 3), ...wall], [at('troll', 2, 2)]);
    for (const fighter of arena.fighters.slice(2)) {
      makeDummy(fighter);
    }
    const [rat, archer] = run(arena, 100).fighters;
    const enemy = arena.fighters.at(-1);
    expect([distance(rat.cell, enemy.cell), distance(archer.cell, enemy.cell)]).toEqual([1, 4]);
    expect(eventsOf(arena, 'step', 0).map(({ to }) => to)).toContain(28);
  });

  test('the same team wins with its tank in front, and loses with it far behind', () => {
    const wins = (units) =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter(
        (seed) =>
          verdictOf(run(stage(units, [at('sichel', 3, 0), at('reinek', 2, 0)], [], seed)))
            .outcome === 'won',
      ).length;
    expect(wins([at('firn', 3, 0), at('morvan', 3, 3)])).toBeGreaterThanOrEqual(8);
    expect(wins([at('firn', 0, 3), at('morvan', 3, 0)])).toBeLessThanOrEqual(2);
  });
});

describe('any fight', () => {
  const unit = fc.record({
    kind: fc.constantFrom(...CREATURE_IDS),
    x: fc.nat(6),
    y: fc.nat(3),
    stars: fc.integer({ min: 1, max: 3 }),
    items: fc.array(fc.constantFrom(...ITEM_IDS), { maxLength: 3 }),
  });
  const lineup = fc.record({
    units: fc.uniqueArray(unit, { maxLength: 11, selector: ({ x, y }) => x + y * 7 }),
    augments: fc.subarray(AUGMENT_IDS, { maxLength: 3 }),
  });
  const fights = [fc.tuple(lineup, lineup), fc.nat()];

  test('ends, with one unit to a hex, and nobody dying twice or acting when dead', () => {
    fc.assert(
      fc.property(...fights, (lineups, seed) => {
        const arena = openArena(lineups, seed, []);
        const faults = [];
        while (!isOver(arena) && arena.tick <= 450) {
          runTick(arena);
          const cells = arena.teams.flat().map(({ cell }) => cell);
          const isSound = arena.fighters.every(
            ({ health, fullHealth }) =>
              Number.isInteger(health) && health >= 0 && health <= fullHealth,
          );
          if (!isSound || new Set(cells).size < cells.length) {
            faults.push(arena.tick);
          }
        }
        expect(faults).toEqual([]);
        expect(arena.tick).toBeLessThanOrEqual(450);
        for (const { index, health } of arena.fighters) {
          const story = arena.events.filter(({ who, type }) => who === index && type !== 'spell');
          expect(story.findIndex(({ type }) => type === 'death')).toBe(
            health > 0 ? -1 : story.length - 1,
          );
        }
      }),
    );
  });

  test('is shown in the browser as the server decided it', () => {
    fc.assert(
      fc.property(...fights, (lineups, seed) => {
        const { outcome, ticks, survivors } = simulate(lineups, seed);
        const report = JSON.parse(
          JSON.stringify({ rules: RULES_VERSION, lineups, seed, outcome, ticks, turned: false }),
        );
        const standing = sceneAt(record(report), ticks + 20, projectionFor(390, 590)).actors.filter(
          ({ opacity }) => opacity > 0,
        );
        expect(
          [0, 1].map((side) => standing.filter(({ fighter }) => fighter.side === side).length),
        ).toEqual(survivors);
        expect(record({ ...report, rules: RULES_VERSION + 1 })).toBeNull();
      }),
      { numRuns: 60 },
    );
  });
});
