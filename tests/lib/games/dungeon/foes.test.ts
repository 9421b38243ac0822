import { describe, expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { MONSTERS } from '@/lib/games/dungeon/content/monsters';
import { attackOf } from '@/lib/games/dungeon/rules/fight/moves';
import { distance, pointOf } from '@/lib/games/dungeon/rules/geometry';
import { Button } from '@/lib/games/dungeon/rules/input';
import { outcomeOf } from '@/lib/games/dungeon/rules/run';
import { setAway } from '@/lib/games/dungeon/rules/team';
import { addPartner, sceneAt } from '@/scripts/dungeon/scenes';
import { arena, pressing, shotAt, wait } from './arena';

describe('elites', () => {
  /** What an experiment gives with an ordinary skeleton, and with this elite. */
  const compare = (elite, trial, away = 6) =>
    [null, elite].map((trait) => {
      const scene = arena();
      return trial(scene, scene.put('skeleton', away, 0, { isAwake: true, elite: trait }));
    });

  test('a swift one walks half as fast again', () => {
    const [usual, swift] = compare(
      'swift',
      ({ world, hero }, foe) => wait(world, 0.5) && hero.x + 6 - foe.x,
    );
    expect(swift / usual).toBeCloseTo(1.5);
  });

  test('an armoured one takes half, but for critical hits', () => {
    const taken =
      (hiddenUntil) =>
      ({ world, hero }, foe) => {
        hero.hiddenUntil = hiddenUntil;
        wait(world, 0.2, pressing(Button.attack));
        return Math.round(2 * (foe.maxHealth - foe.health)) / 2;
      };
    expect([compare('armoured', taken(0), 3), compare('armoured', taken(99), 3)]).toEqual([
      [11, 5.5],
      [22, 22],
    ]);
  });

  test('a volatile one bursts after its death, and is named for it', () => {
    const trial = ({ world, hero }, foe) =>
      Object.assign(foe, { health: 0 }) && wait(world, 1) && hero.hurtBy;
    expect(compare('volatile', trial, 1)).toEqual([null, 'skeleton']);
  });

  test('a mending one heals, unless it burns', () => {
    const heals =
      (burnUntil) =>
      ({ world }, foe) =>
        Object.assign(foe, { health: 20, burnUntil }) && wait(world, 0.4) && foe.health > 20;
    expect([compare('mending', heals(0)), compare('mending', heals(99))]).toEqual([
      [false, true],
      [false, false],
    ]);
  });

  test('a spiteful one ends an attack with a ring of shots', () => {
    const trial = ({ world, floor }, foe) =>
      Object.assign(foe, { stance: 'attacking' }) && wait(world, 0) && floor.monsterBullets.length;
    expect(compare('spiteful', trial)).toEqual([0, 6]);
  });

  test('each is worth more souls, and leaves an item', () => {
    const trial = ({ world, floor }, foe) =>
      Object.assign(foe, { health: 0 }) &&
      wait(world, 0) && [floor.souls[0].value > 5, floor.drops.length];
    expect(compare('swift', trial)).toEqual([
      [false, 0],
      [true, 1],
    ]);
  });
});

describe('bosses', () => {
  const nameOf = ({ kind, at, abreast }) => (abreast ? 'wall' : (at ?? kind));

  test.each([
    ['gravedigger', 'row swipe', 'summon swipe target'],
    ['broodQueen', 'charge volley', 'charge summon volley'],
    ['tusker', 'charge volley', 'charge target'],
    ['slagGolem', 'self volley', 'cross self summon'],
    ['bellWidow', 'blink ring wall', 'blink ring summon volley', 'blink ring volley wall'],
    ['elderRoot', 'cross swipe wall', 'cross ring summon volley', 'cross ring volley wall'],
    ['rimeWyrm', 'burrow row volley', 'burrow charge volley', 'burrow cross volley'],
    ['brassColossus', 'cross volley wall', 'ring summon volley', 'charge cross volley wall'],
  ])(
    '%s announces and makes the attacks of each phase, and hurts a hero who stands still',
    (type, ...phases) => {
      const made = phases.map((_, phase) => {
        const { world, hero, put, floor } = arena();
        const boss = put(type, 3, 0, { isAwake: true });
        boss.health = boss.maxHealth * (1 - (phase + 0.5) / phases.length);
        const events = range(50).flatMap(() => {
          hero.health = 100;
          floor.monsters = [boss];
          return wait(world, 0.5).filter(({ id }) => id === boss.id);
        });
        const deeds = events.filter(
          (event) => event.type === 'announced' || event.type === 'struck',
        );
        expect([deeds[0].type, hero.hurtBy !== null]).toEqual(['announced', true]);
        return [...new Set(deeds.flatMap(({ move }) => (move ? nameOf(move) : [])))]
          .sort()
          .join(' ');
      });
      expect(made).toEqual(phases);
    },
  );

  /** The boss is about to make its first attack of this name, westwards at the hero. */
  function attacking(type, name) {
    const scene = arena();
    const boss = scene.put(type, 5, 0);
    const turn = MONSTERS[type].phases[0].findIndex(({ move }) => nameOf(move) === name);
    Object.assign(boss, { stance: 'attacking', stanceAt: 1, aim: Math.PI, turn });
    return { ...scene, boss };
  }

  test('a wall of shots has one opening, through which a hero stays unhurt', () => {
    const { world, hero, floor, boss } = attacking('bellWidow', 'wall');
    const { count } = attackOf(boss).move;
    wait(world, 0);
    const rows = floor.monsterBullets.map(({ y }) => y).sort((one, other) => one - other);
    const edges = rows.filter((y, index) => rows[index + 1] - y > 2);
    expect([rows.length, edges.length]).toEqual([count - 2, 1]);
    hero.y = edges[0] + 1.2;
    floor.monsters = [];
    wait(world, 2);
    expect(hero.health).toBe(100);
  });

  test('a ring spares whoever stays in its middle, and a cross whoever stands between its arms', () => {
    const healthAfter = (type, name, x, y) => {
      const { world, hero, floor } = attacking(type, name);
      wait(world, 0);
      floor.monsters = [];
      Object.assign(hero, { x: hero.x + x, y: hero.y + y });
      return wait(world, 2) && hero.health === 100;
    };
    expect([0, 3].map((x) => healthAfter('bellWidow', 'ring', x, 0))).toEqual([true, false]);
    expect([2, 5].map((x) => healthAfter('elderRoot', 'cross', x, 3))).toEqual([true, false]);
  });

  test('the wyrm comes up where it has marked, not where the hero has gone', () => {
    const { world, hero, boss } = attacking('rimeWyrm', 'burrow');
    const marked = pointOf(hero);
    wait(world, 0.5);
    hero.x -= 4;
    wait(world, 0.55);
    expect(distance(boss, marked)).toBeLessThan(0.2);
    expect(hero.health).toBe(100);
  });
});

describe('the end', () => {
  test('names what dealt the last blow', () => {
    const { world, hero } = arena();
    hero.health = 5;
    shotAt(world, hero, 1);
    wait(world, 1);
    expect([world.run.status, hero.hurtBy]).toEqual(['lost', 'shaman']);
  });

  test.each([1, 2])('of %i who fall with the last boss is a win, and nothing else', (heroes) => {
    const scene = sceneAt(20);
    const { world } = scene;
    const { run } = world;
    if (heroes === 2) {
      setAway(world, addPartner(scene), false);
    }
    for (const hero of run.heroes) {
      hero.health = 1;
      shotAt(world, hero, 0.1);
    }
    run.floor.monsters[0].health = 0;
    const events = wait(world, 1);
    expect(events.filter(({ type }) => type === 'died')).toHaveLength(heroes);
    expect(events.flatMap((event) => outcomeOf(run, event) ?? [])).toEqual(['won']);
    expect([run.status, ...run.heroes.map(({ health }) => health)]).toEqual([
      'won',
      ...run.heroes.map(() => 1),
    ]);
    expect(run.floor.souls).toEqual([]);
  });
});
