import { expect, test } from 'vitest';
import { range, sum } from '@/lib/engine/math';
import { applyCommand } from '@/lib/games/dungeon/rules/commands';
import { NO_INPUT, quantise } from '@/lib/games/dungeon/rules/input';
import { spill } from '@/lib/games/dungeon/rules/items/ground';
import { newProfile, startRun } from '@/lib/games/dungeon/rules/run';
import { step } from '@/lib/games/dungeon/rules/step';
import { openWorld } from '@/lib/games/dungeon/rules/world';
import { soloSave } from '@/lib/games/dungeon/solo-save';
import { playRun } from '@/scripts/dungeon/bot';
import { bossScene, sceneAt } from '@/scripts/dungeon/scenes';
import { wait } from './arena';

const saveOf = (run) =>
  JSON.parse(
    JSON.stringify({
      profile: run.heroes[0].profile,
      difficulty: run.difficulty,
      records: {},
      run,
    }),
  );

test('the trapdoor needs the key, which is taken by walking over it', () => {
  const { world, hero } = sceneAt(1);
  const descend = () =>
    Object.assign(hero, world.level.trapdoor) && applyCommand(world, 0, { type: 'descend' });
  expect(descend()).toBe('locked');
  Object.assign(hero, world.level.key);
  wait(world, 0);
  expect(descend()).toBeNull();
  expect(world.run).toMatchObject({ depth: 2, floor: { hasKey: false } });
});

test('after the win the run waits, and can go on', () => {
  const { world, hero } = sceneAt(20);
  world.run.floor.monsters[0].health = 0;
  wait(world, 1);
  expect(world.run).toMatchObject({ status: 'won', tick: 1 });
  expect(applyCommand(world, 0, { type: 'goOn' })).toBeNull();
  Object.assign(hero, world.level.trapdoor);
  world.run.floor.hasKey = true;
  applyCommand(world, 0, { type: 'descend' });
  expect(world.run).toMatchObject({ status: 'playing', depth: 21 });
});

test('the last boss’s soul is kept by a hero who stops at the win', () => {
  const { world, hero } = sceneAt(20);
  world.run.floor.monsters[0].health = 0;
  wait(world, 0);
  expect(world.run.floor.souls).toEqual([]);
  expect(hero.soulsFound).toBeGreaterThan(90);
  expect(hero.profile.souls).toBe(50 + hero.soulsFound);
});

test('an extension adds three cells, in the next run too', () => {
  const { world, hero } = sceneAt(0);
  spill(world, hero, [{ kind: 'extension' }], 1);
  applyCommand(world, 0, { type: 'pickUp', id: world.run.floor.drops[0].id });
  expect(hero.bag).toHaveLength(21);
  expect(startRun(2, 'easy', [hero.profile]).run.heroes[0].bag).toHaveLength(21);
});

test('two heroes follow their own inputs, and the run ends when both are down', () => {
  const world = startRun(1, 'easy', [newProfile(), newProfile()]);
  const [first, second] = world.run.heroes;
  step(world, [NO_INPUT, quantise(-1, 0, 0, 0)]);
  expect(second.x).toBeLessThan(first.x);
  const statuses = [first, second].map((hero) => {
    hero.health = 0;
    step(world, []);
    return world.run.status;
  });
  expect(statuses).toEqual(['playing', 'lost']);
});

test.each([5, 10, 15, 20])(
  'the fight on floor %i goes on identically when saved and loaded every second',
  (depth) => {
    const { world, hero } = bossScene(depth);
    hero.safeUntil = 9999;
    let reloaded = world;
    for (const second of range(15)) {
      reloaded = openWorld(soloSave.parse(saveOf(reloaded.run), 1).run);
      const input = quantise(Math.cos(second * 2), Math.sin(second * 2), second, second % 4);
      wait(world, 1, input);
      wait(reloaded, 1, input);
    }
    expect(saveOf(reloaded.run)).toEqual(saveOf(world.run));
  },
);

test.each([
  ['negative souls', (save) => Object.assign(save.profile, { souls: -1 })],
  ['an unknown monster', (save) => Object.assign(save.run.floor.monsters[0], { type: 'dragon' })],
  ['an unknown phase', (save) => Object.assign(save.run.floor.monsters[0], { phase: 9 })],
  ['an overfull stack', (save) => Object.assign(save.run.heroes[0].bag[0], { count: 11 })],
  ['no hero', (save) => save.run.heroes.pop()],
])('a save with %s counts as damaged', (_, damage) => {
  const save = saveOf(sceneAt(1).world.run);
  damage(save);
  expect(soloSave.parse(save, 1)).toBeUndefined();
});

test('the bot passes the first boss in most easy runs, and gets less far on hellish', () => {
  const depths = (difficulty) => range(5).map((seed) => playRun(seed + 1, difficulty, 5).run.depth);
  const easy = depths('easy');
  expect(easy.filter((depth) => depth > 5).length).toBeGreaterThanOrEqual(3);
  expect(sum(depths('hellish'))).toBeLessThan(sum(easy));
});
