import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hintFor } from '@/lib/games/dungeon/client/hints';
import { CODEX_IDS, entriesIn } from '@/lib/games/dungeon/codex';
import { coopSaveFormat } from '@/lib/games/dungeon/coop/coop-save';
import { perksOffered } from '@/lib/games/dungeon/rules/builds';
import { applyCommand } from '@/lib/games/dungeon/rules/commands';
import { spill } from '@/lib/games/dungeon/rules/items/ground';
import { openWorld } from '@/lib/games/dungeon/rules/world';
import { soloSave } from '@/lib/games/dungeon/solo-save';
import { openEnvelope } from '@/lib/platform/saves/envelope';
import { sceneAt } from '@/scripts/dungeon/scenes';
import { arena, wait, weapon } from './arena';

test.each([
  ['solo', soloSave],
  ['coop-00000000-0000-4000-8000-000000000000', coopSaveFormat('')],
])(
  'the released save %s starts its floor again with all that was carried, and plays',
  (slot, format) => {
    const save = JSON.parse(
      readFileSync(`tests/upgrades/fixtures/save-dungeon-${slot}-1.json`, 'utf8'),
    );
    const { run, ...rest } = save.state;
    const { state } = openEnvelope(format, save);
    const [{ bag, hands, health, profile, kills }] = run.heroes;
    const [hero] = state.run.heroes;
    expect(state).toMatchObject({
      ...rest,
      run: { seed: run.seed, depth: run.depth, difficulty: run.difficulty },
    });
    expect(hero).toMatchObject({
      bag,
      hands,
      health,
      profile,
      kills,
      classId: 'ranger',
      perks: [],
    });
    expect(perksOffered(state.run, hero)).toHaveLength(run.depth > 0 ? 3 : 0);

    const world = openWorld(state.run);
    expect(hero).toMatchObject(world.level.start);
    wait(world, 1);
    expect(format.parse(JSON.parse(JSON.stringify(state)), format.version)).toEqual(state);
  },
);

test('the codex has each id once, and notes kills for both heroes but finds for the finder', () => {
  expect(new Set(CODEX_IDS).size).toBe(CODEX_IDS.length);
  const { world, hero, put, floor } = arena();
  spill(world, hero, [weapon('rifle', 'scope')], 0);
  applyCommand(world, 0, { type: 'pickUp', id: floor.drops[0].id });
  put('bat', 3, 0, { elite: 'swift' }).health = 0;
  const events = wait(world, 0);
  expect([0, 1].map((index) => events.flatMap((event) => entriesIn(event, index)))).toEqual([
    ['rifle', 'scope', 'bat', 'swift'],
    ['bat', 'swift'],
  ]);
});

describe('hints', () => {
  const hintIn = ({ world, hero }, ...learned) =>
    hintFor(
      world,
      hero,
      ['move', ...learned].map((lesson) => `dungeon.${lesson}`),
    );

  test('lead a player who has never rolled down, to the gun and to the key', () => {
    const below = sceneAt(1);
    below.world.run.floor.monsters = [];
    expect([hintIn(sceneAt(0)), hintIn(below)]).toEqual(['descend', 'gun']);
    below.hero.hands[1] = weapon('pistol');
    expect(hintIn(below)).toBe('key');
  });

  test('teach the roll when a monster is near, and healing before all else', () => {
    const scene = arena();
    const foe = scene.put('skeleton', 7, 0, { isAwake: true });
    expect([hintIn(scene), hintIn(scene, 'attack')]).toEqual(['attack', 'skill']);
    foe.x -= 5;
    expect(hintIn(scene, 'attack')).toBe('roll');
    scene.hero.health = 30;
    expect(hintIn(scene)).toBe('heal');
  });
});
