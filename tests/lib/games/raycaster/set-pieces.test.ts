import { expect, test } from 'vitest';
import { THEME_ART } from '@/lib/games/raycaster/client/art/walls/themes';
import { hudOf } from '@/lib/games/raycaster/client/hud';
import { Lighting } from '@/lib/games/raycaster/client/render/lighting';
import { isExitOpen, secondsLeft } from '@/lib/games/raycaster/rules/aims';
import { hold, prop, room, scene } from './scenes';

const turn = (world, quarters) => hold(world, { turn: (quarters * Math.PI) / 2 });

test('the exit opens with the last lever, whoever is still alive', () => {
  const world = scene('#L#### L>X#z# ######');
  expect(hold(world, { uses: true })).toEqual(['sealed']);
  turn(world, -1);
  expect(hold(world, { uses: true }, 2 / 60)).toEqual(['lever', 'nothing']);
  expect(hudOf(world)).toMatchObject({ task: 'levers', levers: 2, leversLeft: 1 });
  turn(world, -1);
  expect(hold(world, { uses: true })).toEqual(['lever', 'cleared']);
  turn(world, 2);
  hold(world, { uses: true });
  expect(world.state.outcome).toBe('won');
});

test('only its winch raises a gate, and for good', () => {
  const world = scene('##### T>=.# #####');
  expect(hold(world, { uses: true, forward: 1 })).toEqual(['barred']);
  turn(world, 2);
  hold(world, { uses: true });
  hold(world, {}, 10);
  expect(world.blocks(2.5, 1.5)).toBe(false);
});

test('hidden enemies can be neither hit nor met until the gold key calls them', () => {
  const world = room('>Z.g..H');
  expect(hold(world, { fires: true })).not.toContain('hit');
  expect([hudOf(world).task, isExitOpen(world)]).toEqual(['key', false]);
  const events = hold(world, { forward: 1 }, 1.2);
  expect(events).toEqual(['taken', 'alarm', 'risen', 'risen']);
  expect(world.state.player.health).toBe(100);
});

test('a siege sends its enemies in pairs, and opens the exit after 40 s', () => {
  const world = room('>U#Z#Z#Z#Z');
  hold(world, {}, 60);
  hold(world, { uses: true });
  const counts = [1, 15].map((seconds) => hold(world, {}, seconds) && world.livingEnemies().length);
  expect([...counts, secondsLeft(world), isExitOpen(world)]).toEqual([2, 4, 24, false]);
  expect(hold(world, {}, 24)).toContain('cleared');
});

test('an escape opens the exit at once, and hurts whoever stays past its time', () => {
  const world = room('>*#....X');
  expect(hold(world, { forward: 1 }, 0.5)).toEqual(['taken', 'alarm', 'cleared']);
  hold(world, {}, secondsLeft(world) - 1);
  expect(world.state.player.health).toBe(100);
  hold(world, {}, 15);
  expect(world.state.outcome).toBe('dead');
});

test('a trap stabs only while it stands, enemies too', () => {
  const world = room('>x#x', 'KNIFE');
  const { player } = world.state;
  player.x = 2.5;
  hold(world, {}, 1.7);
  expect(player.health).toBe(100);
  hold(world, {}, 1.3);
  expect(player.health).toBe(84);

  const lured = room('>....xz');
  lured.state.enemies[0].x = 6.5;
  hold(lured, {}, 1);
  expect(lured.state.enemies[0].health).toBe(55);
});

test('a door opens when walked into, also sideways, but no lock without its key and no secret', () => {
  const opens = (rows, command) =>
    hold(room(rows), command, 0.5).some((kind) => kind === 'door' || kind === 'secret');
  expect([
    opens('>+.', { forward: 1 }),
    opens('> + .', { right: 1 }),
    opens('>gG.', { forward: 1 }),
  ]).toEqual([true, true, true]);
  expect([opens('>+.', {}), opens('>G.', { forward: 1 }), opens('>?.', { forward: 1 })]).toEqual([
    false,
    false,
    false,
  ]);
});

test('an open door lets light through, and takes it back when it shuts', () => {
  const { map, state } = scene('########## #...#....# #>..+....# #...#....# ##########', {
    props: [prop('CEILING_LIGHT', 2.5, 2.5)],
  });
  const lighting = new Lighting(map, THEME_ART.cells);
  const dark = lighting.cells.slice();
  const before = lighting.at(6, 2.5);
  lighting.followDoors([{ ...state.doors[0], open: 1 }]);
  expect(lighting.at(6, 2.5)).toBeGreaterThan(1.8 * before);
  expect(lighting.at(5.3, 1.2)).toBeLessThan(1.2 * before);
  lighting.followDoors(state.doors);
  expect(lighting.cells.every((cell, index) => Math.abs(cell - dark[index]) <= 2)).toBe(true);
});
