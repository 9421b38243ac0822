import { describe, expect, test } from 'vitest';
import { range, sum } from '@/lib/engine/math';
import { applyCommand } from '@/lib/games/dungeon/rules/commands';
import { shatter } from '@/lib/games/dungeon/rules/fight/blows';
import { Button, NO_INPUT, quantise } from '@/lib/games/dungeon/rules/input';
import { supply } from '@/lib/games/dungeon/rules/items/bag';
import { resalePrice } from '@/lib/games/dungeon/rules/items/trade';
import { newProfile, outcomeOf } from '@/lib/games/dungeon/rules/run';
import { step } from '@/lib/games/dungeon/rules/step';
import { enlist, setAway, setPvp } from '@/lib/games/dungeon/rules/team';
import { soloSave } from '@/lib/games/dungeon/solo-save';
import { sceneAt } from '@/scripts/dungeon/scenes';
import { arena, pressing, wait, weapon } from './arena';

/** The arena, with a partner `gap` tiles to the east. */
function pair(gap, scene = arena()) {
  const partner = enlist(scene.world, newProfile());
  setAway(scene.world, partner, false);
  partner.x += gap;
  return { ...scene, partner };
}

test('a fallen hero is revived by a partner who stays near, and by no other', () => {
  const { world, hero, partner } = pair(3);
  partner.health = 0;
  wait(world, 4);
  expect(partner.health).toBe(0);
  hero.x += 2;
  wait(world, 2);
  expect(partner.health).toBe(0);
  wait(world, 1);
  expect(partner.health).toBe(40);
});

test('the trapdoor calls a partner who is far off, and takes a fallen one along', () => {
  const { world, hero, partner } = pair(0);
  Object.assign(hero, world.level.trapdoor);
  world.run.floor.hasKey = true;
  applyCommand(world, 0, { type: 'descend' });
  expect([world.run.depth, hero.ping]).toMatchObject([5, world.level.trapdoor]);
  partner.health = 0;
  applyCommand(world, 0, { type: 'descend' });
  const { x, y } = world.level.start;
  const beside = { x: expect.closeTo(x - 0.8), y: expect.closeTo(y) };
  expect([world.run.depth, partner]).toMatchObject([6, { ...beside, health: 40 }]);
});

test('an item is handed over only near by, and only as much as fits', () => {
  const { world, hero, partner } = pair(6);
  const give = () => applyCommand(world, 0, { type: 'give', place: { area: 'bag', index: 0 } });
  expect(give()).toBe('partnerFar');
  partner.x -= 3;
  partner.bag = partner.bag.map((_, index) =>
    index === 0 ? supply('bandage', 9) : supply('wood'),
  );
  expect([give(), give()]).toEqual([null, 'partnerFull']);
  expect([hero.bag[0].count, partner.bag[0].count]).toEqual([1, 10]);
});

test('monsters are tougher while two are there, and keep their share of health', () => {
  const scene = arena();
  const early = scene.put('skeleton', 9, 0, { health: 100 });
  early.health = 50;
  const alone = scene.put('rat', 9, 2).maxHealth;
  const { world, partner } = pair(1, scene);
  expect([early.health, early.maxHealth]).toEqual([80, 160]);
  expect(scene.put('rat', 9, 3).maxHealth).toBeCloseTo(alone * 1.6);
  setAway(world, partner, true);
  expect([early.health, early.maxHealth]).toEqual([50, 100]);
});

test('a monster goes for the nearer hero, turns on one who hits it, and leaves the fallen', () => {
  const { world, hero, partner, put } = pair(11);
  const monster = put('yeti', 6.2, 0, { isAwake: true, health: 999 });
  monster.attackAt = 9999;
  partner.x -= 2;
  wait(world, 0);
  expect(monster.target).toBe(1);
  partner.x += 2.5;
  wait(world, 0.4, pressing(Button.attack));
  expect(monster.target).toBe(0);
  hero.health = 0;
  wait(world, 0);
  expect(monster.target).toBe(1);
});

test.each(['pistol', 'club'])('a %s hurts the partner only with PvP on', (id) => {
  const { world, hero, partner } = pair(1.2, arena(weapon(id)));
  wait(world, 1, pressing(Button.attack));
  expect(partner.health).toBe(100);
  setPvp(world, true);
  wait(world, 1, pressing(Button.attack));
  expect([hero.health, partner.health < 100]).toEqual([100, true]);
});

test('a hero who is away cannot be hurt, does not keep the run alive, and leaves the key', () => {
  const { world, hero, partner, put, floor } = pair(1);
  floor.drops.push({ id: 900, x: partner.x, y: partner.y, loot: { kind: 'key' }, droppedAt: 0 });
  wait(world, 0);
  setAway(world, partner, true);
  hero.health = 1;
  put('bomber', 0.5, 0, { isAwake: true });
  wait(world, 3);
  expect([floor.hasKey, partner.health, world.run.status]).toEqual([true, 100, 'lost']);
});

describe('a hero who sees the floor half a second late', () => {
  const LAG = 30;
  function late(held) {
    const scene = arena(held);
    scene.world.lagCompensation.setLag(scene.hero, LAG);
    wait(scene.world, 1);
    return scene;
  }
  const shotAt = ({ x, y }) => ({
    id: 900,
    look: 'arrow',
    x: x + 2,
    y,
    speedX: -8,
    speedY: 0,
    ticksLeft: 90,
    damage: 10,
  });
  const circleOn = ({ x, y }, tick) => ({
    x,
    y,
    radius: 1,
    damage: 10,
    markedAt: tick,
    burstsAt: tick + 15,
    hurtsMonsters: false,
  });
  const dangers = [
    ['shot', ({ floor, hero }) => floor.monsterBullets.push(shotAt(hero))],
    ['burst', ({ floor, hero, world }) => floor.hazards.push(circleOn(hero, world.run.tick))],
  ];

  test.each(dangers)('is hurt by a %s when they see it land, unless they have left', (_, add) => {
    const healths = [NO_INPUT, quantise(0, 1, 0, 0)].map((input) => {
      const scene = late();
      add(scene);
      wait(scene.world, 0.35);
      const early = scene.hero.health;
      wait(scene.world, 1, input);
      return [early, scene.hero.health];
    });
    expect(healths).toEqual([
      [100, 90],
      [100, 100],
    ]);
  });

  test('parries the shot that they see', () => {
    const { world, hero, floor } = late(weapon('club'));
    floor.monsterBullets.push(shotAt(hero));
    wait(world, 0.6);
    wait(world, 0, pressing(Button.attack));
    wait(world, 1);
    expect(hero.health).toBe(100);
  });

  test.each(['pistol', 'club'])('hits with a %s where they see the monster', (id) => {
    const { world, put } = late(weapon(id));
    const monster = put('eye', 1.5, 0, { health: 999 });
    wait(world, 0.6);
    monster.y += 4;
    wait(world, 0.2, pressing(Button.attack));
    expect(monster.health).toBeLessThan(999);
  });
});

test('nothing that a new run hands out in the camp can be sold for souls', () => {
  const worths = range(30).map((seed) => {
    const { world, hero } = sceneAt(0, seed);
    shatter(world, () => true);
    const lying = world.run.floor.drops.map(({ loot }) => loot);
    return sum([...hero.bag, ...hero.hands, ...lying].filter(Boolean).map(resalePrice));
  });
  expect(sum(worths)).toBe(0);
  expect(
    [weapon('club', 'spikes'), weapon('pistol'), supply('herb')].map(resalePrice),
  ).not.toContain(0);
});

test.each([
  ['after the win', 0, ['won']],
  ['before it', 9, ['lost']],
])('a death on floor 20 %s has one outcome', (_, bossHealth, outcomes) => {
  const { world, hero } = sceneAt(20);
  world.run.floor.monsters[0].health = bossHealth;
  step(world, []);
  applyCommand(world, 0, { type: 'goOn' });
  hero.health = 0;
  expect(wait(world, 1).flatMap((event) => outcomeOf(world.run, event) ?? [])).toEqual(outcomes);
  expect(world.run.status).toBe('lost');
});

test('a solo save without the fields of co-op opens whole', () => {
  const { world, hero } = sceneAt(3);
  const save = {
    profile: hero.profile,
    codex: [],
    difficulty: 'easy',
    records: { easy: 3 },
    run: world.run,
  };
  const added = ['pvp', 'isAway', 'revival', 'ping', 'target'];
  const old = JSON.stringify(save, (key, value) => (added.includes(key) ? undefined : value));
  expect(soloSave.parse(JSON.parse(old), 1)).toEqual(save);
});
