import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MONSTER_IDS, MONSTERS } from '@/lib/games/dungeon/content/monsters';
import { applyCommand } from '@/lib/games/dungeon/rules/commands';
import { addMonster, wake } from '@/lib/games/dungeon/rules/fight/senses';
import { distance, isClear } from '@/lib/games/dungeon/rules/geometry';
import { Button, quantise } from '@/lib/games/dungeon/rules/input';
import { supply } from '@/lib/games/dungeon/rules/items/bag';
import { step } from '@/lib/games/dungeon/rules/step';
import { sceneAt } from '@/scripts/dungeon/scenes';
import { arena, part, pressing, wait, weapon } from './arena';

const FIRE = pressing(Button.attack);
const count = (events, type) => events.filter((event) => event.type === type).length;

describe('the hero', () => {
  test('is no faster on a diagonal, even with an overlong input', () => {
    const walked = (input) => {
      const { world, hero } = arena();
      const start = { ...hero };
      wait(world, 0.5, input);
      return distance(start, hero);
    };
    expect(walked(quantise(1, 1, 0, 0))).toBeCloseTo(walked(quantise(1, 0, 0, 0)));
  });

  test('empties the magazine, reloads by itself, and never runs out', () => {
    const { world } = arena();
    const types = wait(world, 5, FIRE)
      .map(({ type }) => type)
      .filter((type) => /attack|reload/.test(type));
    expect(types.slice(0, 12)).toEqual([
      ...Array(9).fill('attacked'),
      'reloading',
      'reloaded',
      'attacked',
    ]);
  });

  test.each([
    ['standing', pressing(0), null, 90],
    ['rolling', pressing(Button.roll), null, 100],
    ['facing it with a shield', pressing(0), 'shield', 100],
    ['with the shield turned away', pressing(0, 3), 'shield', 91],
  ])('meets a shot %s', (_, input, gear, health) => {
    const { world, hero, floor } = arena();
    hero.hands[1] = gear && { kind: 'gear', id: gear, rarity: 0 };
    floor.monsterBullets.push({
      id: 0,
      look: 'arrow',
      x: hero.x + 1,
      y: hero.y,
      speedX: -9,
      speedY: 0,
      ticksLeft: 60,
      damage: 10,
    });
    wait(world, 0.3, input);
    expect(hero.health).toBe(health);
  });

  test('swaps to the other weapon, but not to equipment', () => {
    const { world, hero } = arena();
    hero.hands[1] = { kind: 'gear', id: 'lantern', rarity: 0 };
    wait(world, 0, pressing(Button.swap));
    expect(hero.activeHand).toBe(0);
    hero.hands[1] = weapon('sword');
    wait(world, 0, pressing(Button.swap));
    expect(hero.activeHand).toBe(1);
  });

  test('hits half as hard again while a strength potion lasts', () => {
    const { world, hero } = arena(weapon('rifle'));
    const damage = () => wait(world, 0, FIRE) && world.run.floor.heroBullets.at(-1).blow;
    hero.bag[0] = supply('strengthPotion');
    applyCommand(world, 0, { type: 'use', cell: 0 });
    expect(damage()).toMatchObject({ damage: 54, isCrit: false });
    wait(world, 45);
    expect(damage()).toMatchObject({ damage: 36, isCrit: false });
  });

  test('gets double souls from a soul potion', () => {
    const { world, hero, floor } = arena();
    hero.bag[0] = supply('soulPotion');
    applyCommand(world, 0, { type: 'use', cell: 0 });
    floor.souls.push({ x: hero.x + 3, y: hero.y, value: 7, freedAt: 0 });
    wait(world, 2);
    expect(hero.profile.souls).toBe(50 + 14);
  });
});

describe('against a hero who drank nothing', () => {
  function withAndWithout(potion, measure) {
    return [true, false].map((drinks) => {
      const scene = arena(weapon('repeater'));
      scene.hero.bag[0] = supply(potion);
      if (drinks) {
        applyCommand(scene.world, 0, { type: 'use', cell: 0 });
      }
      return measure(scene);
    });
  }

  test('a speed potion walks 30% further', () => {
    const [drunk, sober] = withAndWithout('speedPotion', ({ world, hero }) => {
      const start = { ...hero };
      wait(world, 0.5, quantise(1, 0, 0, 0));
      return distance(start, hero);
    });
    expect(drunk / sober).toBeCloseTo(1.3);
  });

  test('a crit potion makes 40% of shots critical instead of 5%', () => {
    const [drunk, sober] = withAndWithout('critPotion', ({ world, hero, floor }) => {
      hero.hands[0].parts = [part('drum', [{ stat: 'pellets', value: 1999 }])];
      wait(world, 0, FIRE);
      return floor.heroBullets.filter(({ blow }) => blow.isCrit).length / 2000;
    });
    expect(drunk).toBeCloseTo(0.4, 1);
    expect(sober).toBeCloseTo(0.05, 1);
  });

  test('a looting potion makes monsters drop four times as much', () => {
    const [drunk, sober] = withAndWithout('lootPotion', ({ world, put, floor }) => {
      for (let kill = 0; kill < 4000; kill++) {
        put('rat', 4, 0).health = 0;
      }
      wait(world, 0);
      return floor.drops.length;
    });
    expect(drunk / sober).toBeCloseTo(4, 0);
  });
});

test('no bullet crosses a wall, however fast or bouncy', () => {
  fc.assert(
    fc.property(
      fc.nat(999),
      fc.integer({ min: 0, max: 628 }),
      fc.nat(400),
      (seed, aim, velocity) => {
        const { world, hero } = sceneAt(2, seed);
        world.run.floor.monsters = [];
        hero.hands[0] = {
          ...weapon('shotgun'),
          parts: [
            part('rubberRounds', [
              { stat: 'velocity', value: velocity },
              { stat: 'range', value: 400 },
            ]),
          ],
        };
        for (let tick = 0; tick < 50; tick++) {
          const before = world.run.floor.heroBullets.map((bullet) => [{ ...bullet }, bullet]);
          step(world, [quantise(Math.cos(aim), Math.sin(aim), aim / 100, Button.attack)]);
          expect(before.every(([from, to]) => isClear(world.level.air, from, to))).toBe(true);
        }
      },
    ),
    { numRuns: 60 },
  );
});

describe('monsters', () => {
  test.each([
    ['killed from afar by one hit', 7, 5, 'unaware'],
    ['only wounded', 7, 500, 'moving'],
    ['killed from close by', 2, 5, 'moving'],
  ])('one that is %s leaves its neighbour accordingly', (_, gap, health, stance) => {
    const { world, put } = arena(weapon('crossbow', 'smokedLens'));
    put('skeleton', gap, 0, { health });
    const neighbour = put('skeleton', 6, 2.5);
    wait(world, 0, FIRE);
    wait(world, 0.4);
    expect(neighbour.stance).toBe(stance);
  });

  test.each([
    ['sight', 5.5, pressing(0), [], ['smokedLens']],
    ['hearing', 5.5, pressing(Button.attack, 3), ['smokedLens'], ['smokedLens', 'silencer']],
  ])('parts shorten their %s', (_, gap, input, plain, stealthy) => {
    const noticed = (parts) => {
      const { world, put } = arena(weapon('pistol', ...parts));
      put('skeleton', gap, 0);
      return count(wait(world, 0.5, input), 'noticed');
    };
    expect([noticed(plain), noticed(stealthy)]).toEqual([1, 0]);
  });

  test.each(MONSTER_IDS.filter((id) => MONSTERS[id].speed > 0))(
    'a %s pursues around walls, across the floor',
    (type) => {
      const { world, hero } = sceneAt(7, MONSTER_IDS.indexOf(type));
      world.run.floor.monsters = [];
      const hunter = addMonster(world, type, world.level.trapdoor);
      wake(world, hunter);
      const hasArrived = () =>
        distance(hunter, hero) < 12 && isClear(world.level.air, hunter, hero);
      for (let second = 0; second < 150 && !hasArrived(); second++) {
        wait(world, 1);
      }
      expect(hasArrived()).toBe(true);
    },
  );

  test.each(MONSTER_IDS)('a %s announces its attack, hurts, and leaves a soul', (type) => {
    const { world, hero, put } = arena();
    const monster = put(type, 4, 0, { isAwake: true });
    const types = [];
    while (hero.health === 100 && world.run.tick < 1800) {
      types.push(...wait(world, 0).map((event) => event.type));
    }
    expect(types.join()).toMatch(/announced.*hurt/);
    monster.health = 0;
    hero.safeUntil = Infinity;
    expect(
      count([...types.map((each) => ({ type: each })), ...wait(world, 3)], 'soulTaken'),
    ).toBeGreaterThan(0);
  });

  test.each([5, 10, 15, 20])(
    'the boss of floor %i has three phases of three attacks, and leaves key and chest',
    (depth) => {
      const { world, hero } = sceneAt(depth);
      const { floor } = world.run;
      const [boss] = floor.monsters;
      Object.assign(hero, { x: boss.x - 3, y: boss.y, safeUntil: Infinity });
      for (const [phase, share] of [1, 0.6, 0.3].entries()) {
        boss.health = boss.maxHealth * share;
        const moves = wait(world, 40).filter(({ type, id }) => type === 'struck' && id === boss.id);
        expect(boss.phase).toBe(phase);
        expect(new Set(moves.map(({ move }) => move)).size).toBeGreaterThanOrEqual(3);
      }
      boss.health = 0;
      wait(world, 0);
      expect(floor.chests).toMatchObject([{ isRich: true }]);
      expect(floor.drops.filter(({ loot }) => loot.kind === 'key')).toHaveLength(1);
      expect(world.run.status).toBe(depth === 20 ? 'won' : 'playing');
    },
  );
});
