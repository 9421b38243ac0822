import { describe, expect, test } from 'vitest';
import { walkingDistances } from '@/lib/engine/grid';
import { range } from '@/lib/engine/math';
import { CURSE_IDS } from '@/lib/games/dungeon/content/shrines';
import { THEMES } from '@/lib/games/dungeon/content/themes';
import { perksOffered } from '@/lib/games/dungeon/rules/builds';
import { applyCommand } from '@/lib/games/dungeon/rules/commands';
import { addMonster } from '@/lib/games/dungeon/rules/fight/senses';
import { generateLevel } from '@/lib/games/dungeon/rules/floor/generate';
import {
  freeSpotsIn,
  isInside,
  middleOf,
  roomAt,
  roomMiddle,
} from '@/lib/games/dungeon/rules/floor/level';
import { bearing, distance, fits } from '@/lib/games/dungeon/rules/geometry';
import { Button } from '@/lib/games/dungeon/rules/input';
import { heroFactor, weaponStats } from '@/lib/games/dungeon/rules/items/stats';
import { setAway } from '@/lib/games/dungeon/rules/team';
import { openWorld } from '@/lib/games/dungeon/rules/world';
import { runSchema } from '@/lib/games/dungeon/run-schema';
import { addPartner, sceneAt } from '@/scripts/dungeon/scenes';
import { arena, pressing, wait, weapon } from './arena';

const typesOf = (events) => events.map(({ type }) => type);
const reloaded = ({ run }) => openWorld(runSchema.parse(JSON.parse(JSON.stringify(run))));

function canWalk({ level }, from, { x, y }) {
  return walkingDistances(level.ground, [from])[Math.floor(y) * level.width + Math.floor(x)] >= 0;
}

/** The hero, who cannot be hurt, steps up to the key. */
function atKey(depth, seed = 1) {
  const scene = sceneAt(depth, seed);
  Object.assign(scene.hero, scene.world.level.key, { safeUntil: 1e9 });
  return scene;
}

function slayInside({ run, level }) {
  const inside = run.floor.monsters.filter((monster) => isInside(5, level.arenas[0].room, monster));
  return inside.map((monster) => Object.assign(monster, { health: 0 }));
}

describe('a room that seals', () => {
  test('shuts the hero in, announces each wave, and opens with a chest after the last', () => {
    const { world, hero } = atKey(1);
    const { floor } = world.run;
    const chests = floor.chests.length;
    expect(typesOf(wait(world, 1))).toContain('sealed');
    expect(canWalk(world, hero, world.level.start)).toBe(false);
    expect(canWalk(reloaded(world), hero, world.level.start)).toBe(false);
    expect(floor.siege.arrivals.map((spot) => distance(spot, hero) >= 3.5)).toEqual([
      true,
      true,
      true,
      true,
    ]);

    const waves = range(2).map(() => wait(world, 1.2) && slayInside(world));
    expect(waves.map((wave) => [wave.length, wave.filter(({ elite }) => elite).length])).toEqual([
      [4, 0],
      [5, 1],
    ]);
    expect(
      typesOf(wait(world, 3)).filter((type) => type === 'cleared' || type === 'sealed'),
    ).toEqual(['cleared']);
    expect([floor.chests.length, canWalk(world, hero, world.level.start)]).toEqual([
      chests + 1,
      true,
    ]);
  });

  test('pulls a partner in, and leaves no monster in a gate', () => {
    const scene = sceneAt(1);
    const { world, hero } = scene;
    const partner = addPartner(scene);
    setAway(world, partner, false);
    const rat = addMonster(world, 'rat', middleOf(world.level.arenas[0].gates[0]));
    Object.assign(hero, world.level.key);
    wait(world, 0);
    expect(distance(hero, partner)).toBeLessThan(0.1);
    expect(fits(world.level.ground, rat.x, rat.y)).toBe(true);
  });

  test('on 100 floors, each of three is in one piece when shut, and its key cannot be had unsealed', () => {
    for (const seed of range(100)) {
      const { world } = sceneAt(1 + 5 * (seed % 4) + (seed % 3), seed);
      const { arenas, monsters } = world.level;
      expect(arenas).toHaveLength(3);
      expect(arenas[0].spot).toEqual(world.level.key);
      expect(
        monsters.filter((post) => arenas.some(({ room }) => room === roomAt(5, post))),
      ).toEqual([]);
      const { room, spot, gates } = arenas[seed % 3];
      expect(Math.min(...gates.map((gate) => distance(middleOf(gate), spot)))).toBeGreaterThan(2);
      world.run.floor.siege = { room, wave: 0, arrivals: [], arrivesAt: 0 };
      const { level } = openWorld(world.run);
      const steps = walkingDistances(level.ground, [spot]);
      const cutOff = freeSpotsIn(level, room).filter(
        ({ x, y }) => steps[(y - 0.5) * level.width + x - 0.5] < 0,
      );
      expect(cutOff).toEqual([]);
    }
  });

  test.each([
    [3, 'gravedigger'],
    [8, 'broodQueen'],
    [13, 'tusker'],
    [18, 'slagGolem'],
  ])(
    'on floor %i the key is guarded by %s, who leaves a rich chest and lifts curses',
    (depth, type) => {
      const { world, hero } = atKey(depth);
      hero.curses = ['rust'];
      wait(world, 1.2);
      expect(slayInside(world)).toMatchObject([{ type }]);
      wait(world, 0.1);
      expect([world.run.floor.chests.at(-1).isRich, hero.curses]).toEqual([true, []]);
      expect(world.run.floor.monsters.length).toBeGreaterThan(20);
    },
  );
});

test('either boss of a theme comes up, and no lesser boss on other floors', () => {
  for (const [index, { bosses }] of Object.values(THEMES).entries()) {
    const met = range(12).map(
      (seed) => generateLevel(seed, 5 * index + 5, 'easy').monsters[0].type,
    );
    expect(new Set(met)).toEqual(new Set(bosses));
  }
  const lairs = range(21).filter(
    (depth) => generateLevel(1, depth, 'easy').arenas[0]?.waves.length === 1,
  );
  expect(lairs).toEqual([3, 8, 13, 18]);
});

test.each(['club', 'pistol'])(
  'a %s breaks the wall to the secret room, which hides nothing that is needed',
  (id) => {
    const seeds = range(14).filter((seed) => generateLevel(seed, 2, 'easy').secret);
    expect(seeds.length).toBeGreaterThan(5);
    for (const seed of seeds) {
      const { world, hero } = sceneAt(2, seed);
      const { level, run } = world;
      const inside = roomMiddle(5, level.secret.room);
      const needed = [level.key, level.trapdoor, level.shrine, ...level.chests];
      expect(needed.every((spot) => canWalk(world, level.start, spot))).toBe(true);
      expect(canWalk(world, level.start, inside)).toBe(false);

      const { x, y } = run.floor.breakables.find(({ kind }) => kind === 'crack');
      Object.assign(hero, { x, y, hands: [weapon(id), null] });
      run.floor.monsters = [];
      expect(
        typesOf(wait(world, 0.2, pressing(Button.attack, bearing(hero, level.secret.wall)))),
      ).toContain('discovered');
      expect(canWalk(reloaded(world), level.start, inside)).toBe(true);
      expect(
        [...run.floor.drops, ...run.floor.chests].filter((thing) => distance(thing, inside) < 3),
      ).toHaveLength(4);
    }
  },
);

describe('shrines', () => {
  function atShrine(kind) {
    const scene = sceneAt(
      1,
      range(99).find((seed) => generateLevel(seed, 1, 'easy').shrine.kind === kind),
    );
    const { x, y } = scene.world.level.shrine;
    Object.assign(scene.hero, { x, y, perks: ['focus'] });
    return { ...scene, pray: () => applyCommand(scene.world, 0, { type: 'pray' }) };
  }

  test('blood buys a perk, once, and never kills', () => {
    const { world, hero, pray } = atShrine('blood');
    hero.health = 35;
    expect(pray()).toBe('tooWeak');
    hero.health = 90;
    expect([pray(), pray(), hero.health]).toEqual([null, 'gone', 55]);
    expect(perksOffered(world.run, hero)).toHaveLength(3);
  });

  test('the pact gives a perk and a curse', () => {
    const { world, hero, pray } = atShrine('pact');
    pray();
    expect([perksOffered(world.run, hero).length, hero.curses.length]).toEqual([3, 1]);
  });

  test('the idol gives a rare gun, an epic part and a curse', () => {
    const { world, hero, pray } = atShrine('idol');
    pray();
    const [gun, part] = world.run.floor.drops.slice(-2).map(({ loot }) => loot);
    expect([gun.kind, gun.rarity >= 2, part.rarity >= 3, hero.curses.length]).toEqual([
      'weapon',
      true,
      true,
      1,
    ]);
  });

  test('the bell makes the weapon rarer, and wakes monsters beyond any alarm', () => {
    const { world, hero, pray } = atShrine('bell');
    pray();
    const woken = world.run.floor.monsters.filter(({ stance }) => stance !== 'unaware');
    expect(hero.hands[0].rarity).toBe(1);
    expect(Math.max(...woken.map((monster) => distance(monster, hero)))).toBeGreaterThan(12);
  });

  test('the spring heals and lifts curses, and is not wasted on the healthy', () => {
    const { hero, pray } = atShrine('spring');
    expect(pray()).toBe('unhurt');
    Object.assign(hero, { health: 20, curses: ['lead'] });
    pray();
    expect([hero.health, hero.curses]).toEqual([70, []]);
  });

  test.each(CURSE_IDS)('the curse of %s makes its own figure worse', (curse) => {
    const { hero } = arena();
    const figure = {
      frailty: () => heroFactor(hero, 0, 'armour'),
      clamour: () => -heroFactor(hero, 0, 'noise'),
      gloom: () => weaponStats(hero.hands[0], hero).range,
      lead: () => heroFactor(hero, 0, 'speed'),
      famine: () => heroFactor(hero, 0, 'healing'),
      rust: () => -weaponStats(hero.hands[0], hero).reloadSeconds,
    }[curse];
    const before = figure();
    hero.curses.push(curse);
    expect(figure()).toBeLessThan(before);
  });
});
