import { describe, expect, test } from 'vitest';
import { hudOf } from '@/lib/games/raycaster/client/hud';
import { ENEMIES } from '@/lib/games/raycaster/content/enemies';
import { explode } from '@/lib/games/raycaster/rules/blasts';
import { wound } from '@/lib/games/raycaster/rules/damage';
import { figuresOf } from '@/lib/games/raycaster/rules/figures';
import { World } from '@/lib/games/raycaster/rules/world';
import { savedGameSchema } from '@/lib/games/raycaster/save-format';
import { hold, room } from './scenes';

/** The enemies face the player, and are ready to attack. */
function fight(rows, weapon = 'PISTOL') {
  const world = room(rows, weapon);
  for (const enemy of world.state.enemies) {
    Object.assign(enemy, { activity: 'chase', direction: Math.PI });
  }
  return { world, ...world.state, enemy: world.state.enemies[0] };
}

function until(world, isThere, command = {}) {
  for (let steps = 0; !isThere(); steps++) {
    expect(steps).toBeLessThan(1200);
    hold(world, command);
  }
}

describe('a knight', () => {
  test('blocks from the front, and is open while it swings', () => {
    const { world, enemy } = fight('>..k');
    expect(hold(world, { fires: true })).toContain('blocked');
    until(world, () => enemy.activity === 'windUp');
    hold(world, { fires: true });
    expect(enemy.health).toBe(170);
  });

  test('turns too slowly for a player who circles it', () => {
    const { world, enemy, player } = fight(
      '....... ....... ....... ..>k... ....... ....... .......',
    );
    enemy.rest = 9;
    until(
      world,
      () => Math.cos(Math.atan2(player.y - enemy.y, player.x - enemy.x) - enemy.direction) < 0,
      { right: 1, turn: -0.055 },
    );
    player.direction = Math.atan2(enemy.y - player.y, enemy.x - player.x);
    expect(hold(world, { fires: true })).toContain('hit');
  });
});

describe('a boar', () => {
  const HALL = '....... .>....c .......';

  test('gores whoever stays in its lane', () => {
    const { world, player } = fight(HALL);
    expect(hold(world, {}, 0.7)).toEqual(['warned']);
    hold(world, {}, 1);
    expect(player.health).toBe(80);
  });

  test('runs into the wall behind whoever steps aside, and then takes double damage', () => {
    const { world, player, enemy } = fight(HALL);
    hold(world, {});
    hold(world, { right: 1 }, 0.4);
    until(world, () => enemy.activity === 'dazed');
    player.direction = Math.atan2(enemy.y - player.y, enemy.x - player.x);
    hold(world, { fires: true });
    expect([player.health, enemy.health]).toEqual([100, 120]);
  });

  test('is stopped by a shotgun, but not by a pistol', () => {
    const activities = ['SHOTGUN', 'PISTOL'].map((weapon) => {
      const { world, enemy } = fight(HALL, weapon);
      enemy.health = 1000;
      until(world, () => enemy.x < 6);
      hold(world, { fires: true });
      return enemy.activity;
    });
    expect(activities).toEqual(['pain', 'charge']);
  });
});

test('a necromancer backs away and keeps up to four skulls, which count for nothing and fall with it', () => {
  const { world, enemy, enemies, player } = fight('......... >..n..... .........');
  player.health = 1e6;
  hold(world, {}, 14);
  expect(enemy.x - player.x).toBeGreaterThan(5);
  expect(enemies.map(({ type }) => type)).toEqual(['NECROMANCER', ...Array(4).fill('SKULL')]);
  const blow = { damage: 999, from: player, push: 0, stagger: 0 };
  wound(world, enemies[1], blow);
  hold(world, {}, 4);
  expect([enemies.length, world.livingEnemies().length, player.score]).toEqual([5, 5, 0]);
  wound(world, enemy, blow);
  expect(world.livingEnemies()).toEqual([]);
  expect(figuresOf(world).kills).toEqual({ found: 1, of: 1 });
});

test('a blast that fells a necromancer among its skulls is not taken for a blocked shot', () => {
  const { world, enemy, player } = fight('......... >..n..... .........');
  player.health = 1e6;
  until(world, () => world.livingEnemies().length > 1);
  explode(world, enemy, 999);
  expect(world.livingEnemies()).toEqual([]);
  expect(world.events.map(({ kind }) => kind)).not.toContain('blocked');
});

test('an enemy that another has hit turns on it, until the player hits it', () => {
  const {
    world,
    enemies: [monster, archer],
    player,
  } = fight('>......m.r');
  until(world, () => monster.foe === 1);
  until(world, () => archer.health < 70);
  expect(player.health).toBe(100);
  hold(world, { fires: true });
  expect(monster.foe).toBeNull();
});

test('archers shoot through each other', () => {
  const { world, enemies } = fight('>...r.r');
  hold(world, {}, 3);
  expect(enemies.map(({ health }) => health)).toEqual([70, 70]);
});

const ARENA = (sign) =>
  `......... ......... ......... ......... ...>.${sign}... ......... ......... ......... .........`;

describe.each([
  ['O', 0, ['volley', 'slam', 'rain', 'charge']],
  ['Q', 0, ['line', 'ring', 'summon', 'volley', 'slam']],
  ['B', 0, ['volley', 'slam', 'line']],
  ['B', 1, ['charge', 'rain', 'slam', 'volley']],
  ['B', 2, ['ring', 'summon', 'rain', 'charge', 'line']],
])('the boss %s in phase %i', (sign, phase, moves) => {
  test.each(moves.map((move, attack) => [move, attack]))(
    'announces its %s for most of a second',
    (move, attack) => {
      const { world, enemy, player } = fight(ARENA(sign));
      Object.assign(enemy, { phase, attack });
      expect(hold(world, {}, 0.85)).toEqual(['warned']);
      expect([hudOf(world).bossMove, player.health]).toEqual([move, 100]);
      hold(world, {}, move === 'summon' ? 0.3 : 0.65);
      expect(move === 'summon' ? world.livingEnemies().length > 1 : player.health < 100).toBe(true);
    },
  );
});

test.each([
  ['slam', 1, { forward: -1 }],
  ['line', 2, { right: 1 }],
])('a %s misses whoever walks out of its marks', (_move, attack, command) => {
  const { world, enemy, player } = fight(ARENA('B'));
  enemy.attack = attack;
  hold(world, {}, 0.4);
  hold(world, command, 0.3);
  expect(hold(world, {}, 0.6)).toContain('erupted');
  expect(player.health).toBe(100);
});

test('the Iron King rages at each third of his health, sheds supplies, and cannot be hurt meanwhile', () => {
  const { world, enemy, player } = fight(ARENA('B'));
  const hit = () =>
    wound(world, enemy, { damage: ENEMIES.BOSS.health / 3 + 1, from: player, push: 0, stagger: 1 });
  for (const phase of [1, 2]) {
    hit();
    hit();
    expect(enemy).toMatchObject({ phase, activity: 'raging', health: 8400 - 2801 * phase });
    until(world, () => enemy.activity !== 'raging');
  }
  expect(world.state.items).toHaveLength(6);
  hit();
  expect(enemy.activity).toBe('dead');
});

test('a boss fight goes on the same from a save at any moment', () => {
  const { world, enemy, player } = fight(`o${ARENA('B').slice(1)}`, 'LAUNCHER');
  Object.assign(enemy, { phase: 2, health: 2700 });
  player.health = 5000;
  for (let second = 0; second < 12; second++) {
    const saved = savedGameSchema.parse(
      JSON.parse(JSON.stringify({ name: '', savedAt: 0, state: world.snapshot() })),
    );
    const copy = new World(world.map, saved.state);
    for (const each of [world, copy]) {
      hold(each, { fires: true, right: 1, turn: -0.02 }, 0.9);
    }
    expect(copy.snapshot()).toEqual(world.snapshot());
  }
});
