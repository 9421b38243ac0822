import { describe, expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { CLASS_IDS, CLASSES } from '@/lib/games/dungeon/content/classes';
import { WEAPONS } from '@/lib/games/dungeon/content/weapons';
import { applyCommand, thingInReach } from '@/lib/games/dungeon/rules/commands';
import { hurtHero } from '@/lib/games/dungeon/rules/fight/wounds';
import { Button } from '@/lib/games/dungeon/rules/input';
import { enterFloor, newProfile, startRun } from '@/lib/games/dungeon/rules/run';
import { enlist } from '@/lib/games/dungeon/rules/team';
import { sceneAt } from '@/scripts/dungeon/scenes';
import { arena, pressing, shotAt, wait } from './arena';

const SKILL = pressing(Button.skill);
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

function playing(classId) {
  const scene = arena();
  scene.hero.classId = classId;
  return scene;
}

describe('skills', () => {
  test('the ranger fires all round, and reloads', () => {
    const { world, hero, put, floor } = playing('ranger');
    hero.hands[0].fired = 9;
    put('skeleton', 4, 0, { health: 10 });
    put('skeleton', -4, 0, { health: 10 });
    wait(world, 0, SKILL);
    expect([floor.heroBullets.length, hero.hands[0].fired]).toEqual([14, 0]);
    wait(world, 0.5);
    expect(floor.monsters).toEqual([]);
  });

  test('the paladin throws shots and monsters back, and is safe for a moment', () => {
    const { world, hero, put } = playing('paladin');
    const [shooter, near] = [
      put('eye', 6, 0, { health: 500 }),
      put('skeleton', -1, 0, { health: 500, isAwake: true }),
    ];
    shotAt(world, hero, 2);
    wait(world, 0, SKILL);
    wait(world, 0.2);
    expect(hero.x - near.x).toBeGreaterThan(2);
    wait(world, 0.2);
    hurtHero(world, hero, 50);
    expect(hero.health).toBe(100);
    expect(shooter.health).toBeLessThan(500);
  });

  test('the witch strikes and slows the five nearest', () => {
    const { world, put } = playing('witch');
    const monsters = range(6).map((index) => put('eye', 1 + index, 0, { health: 500 }));
    wait(world, 0, SKILL);
    expect(monsters.map(({ health, slowUntil }) => health < 500 && slowUntil > 0)).toEqual([
      true,
      true,
      true,
      true,
      true,
      false,
    ]);
  });

  test('the thief breaks off an attack, goes unnoticed, and hits critically', () => {
    const { world, hero, put } = playing('thief');
    const attacker = put('skeleton', 1.2, 0, { isAwake: true, health: 500 });
    Object.assign(attacker, { stance: 'windup', aim: Math.PI });
    wait(world, 0, SKILL);
    put('eye', -3, 0);
    const events = wait(world, 0.8, pressing(Button.attack));
    expect(ofType(events, 'hit').map(({ isCrit }) => isCrit)).toEqual([true, true, true]);
    expect(hero.health).toBe(100);
    attacker.health = 0;
    const far = put('eye', -4.5, 2);
    world.run.floor.monsters = [far];
    wait(world, 2);
    expect(far.stance).toBe('unaware');
    wait(world, 1);
    expect(far.stance).not.toBe('unaware');
  });

  test.each(CLASS_IDS)('the skill of the %s needs its rest', (classId) => {
    const { world } = playing(classId);
    expect(ofType(wait(world, CLASSES[classId].restSeconds, SKILL), 'usedSkill')).toHaveLength(1);
    expect(ofType(wait(world, 0, SKILL), 'usedSkill')).toHaveLength(1);
  });

  test('the heroes differ in what a blow takes', () => {
    const taken = CLASS_IDS.map((classId) => {
      const { world, hero } = playing(classId);
      hurtHero(world, hero, 40);
      return 100 - hero.health;
    });
    expect(taken).toEqual(
      CLASS_IDS.map((id) => Math.round(40 - 0.4 * (CLASSES[id].innate.armour ?? 0))),
    );
  });
});

test('a hero is unlocked once, with souls and in the camp, and begins the next run too', () => {
  const { world, hero } = sceneAt(0);
  const order = (type, classId = 'witch') => applyCommand(world, 0, { type, classId });
  expect([order('become'), order('unlock')]).toEqual(['notNow', 'tooPoor']);
  hero.profile.souls = 600;
  expect([order('unlock'), order('unlock')]).toEqual([null, 'notNow']);
  expect(hero).toMatchObject({ classId: 'witch', profile: { souls: 350, classes: ['witch'] } });
  enterFloor(world, 1);
  expect([order('become', 'ranger'), order('unlock', 'paladin')]).toEqual(['notNow', 'notNow']);
  expect(startRun(2, 'easy', [hero.profile]).run.heroes[0]).toMatchObject({
    classId: 'witch',
    hands: [{ id: 'club' }, null],
  });
});

describe('the first room below', () => {
  const guns = ({ run }) => run.floor.drops.filter(({ loot }) => WEAPONS[loot.id]?.gun);

  test.each(CLASS_IDS)('has a gun in reach of the %s, whatever the seed', (classId) => {
    for (const seed of range(10)) {
      const world = startRun(seed, 'easy', [{ ...newProfile(), classId }]);
      enterFloor(world, 1);
      expect(thingInReach(world, world.run.heroes[0]).loot.id).toBe(CLASSES[classId].gun);
    }
  });

  test('has one for each of two heroes, and so has the floor on which the second drops in', () => {
    const pair = startRun(1, 'easy', [{ ...newProfile(), classId: 'witch' }, newProfile()]);
    enterFloor(pair, 1);
    const offered = pair.run.heroes.map((hero) => thingInReach(pair, hero).loot.id);
    expect(offered).toEqual(['pistol', 'repeater']);
    const { world } = sceneAt(4);
    enlist(world, newProfile());
    expect([guns(pair).length, guns(world).length]).toEqual([2, 1]);
    const [first] = pair.run.heroes;
    applyCommand(pair, 0, { type: 'equip', id: thingInReach(pair, first).id });
    expect(thingInReach(pair, first)).toBeUndefined();
  });
});
