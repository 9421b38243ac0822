import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hearing } from '@/lib/games/raycaster/client/sounds';
import { ENEMIES } from '@/lib/games/raycaster/content/enemies';
import { mapOf } from '@/lib/games/raycaster/content/levels';
import { PROPS } from '@/lib/games/raycaster/content/props';
import { figuresOf, revealedEnemies } from '@/lib/games/raycaster/rules/figures';
import { startingKit } from '@/lib/games/raycaster/rules/kit';
import { distanceBetween, isFree, PLAYER_RADIUS } from '@/lib/games/raycaster/rules/movement';
import { resumeWorld } from '@/lib/games/raycaster/rules/resume';
import { step } from '@/lib/games/raycaster/rules/step';
import { beginLevel } from '@/lib/games/raycaster/rules/world';
import { saveFormat } from '@/lib/games/raycaster/save-format';
import { Bot } from '@/scripts/raycaster/bot';
import { hold, prop, scene } from './scenes';

const HALL = '######## #......# #......# #>.....# #......# ########';
const corridor = (tiles) =>
  ['#'.repeat(tiles.length + 2), `#${tiles}#`, '#'.repeat(tiles.length + 2)].join(' ');

function realWorld(level, variant) {
  const entry = { level, variant, difficulty: 'EASY', entryKit: startingKit(level, 'EASY') };
  return resumeWorld(beginLevel(mapOf(entry), entry));
}

describe('moving', () => {
  test.each(['VASE', 'CRATE', 'BENCH', 'TABLE', 'CHAIR', 'WINE_BOTTLE', 'SKELETON'])(
    'a %s stops the player at its radius, and is not collected',
    (type) => {
      const world = scene(HALL, { props: [prop(type, 4.5, 3.5)] });
      expect(hold(world, { forward: 1 }, 5)).toEqual([]);
      const gap = 4.5 - world.state.player.x - PLAYER_RADIUS - PROPS[type].radius;
      expect(gap).toBeGreaterThanOrEqual(0);
      expect(gap).toBeLessThan(0.06);
    },
  );

  test('a bottle is smaller than a crate, and a lamp is no obstacle', () => {
    expect(PROPS.WINE_BOTTLE.radius).toBeLessThan(PROPS.CRATE.radius / 2);
    const world = scene(HALL, { props: [prop('CEILING_LIGHT', 4.5, 3.5)] });
    hold(world, { forward: 1 }, 3);
    expect(world.state.player.x).toBeCloseTo(7 - PLAYER_RADIUS);
  });

  test('the player slides around a prop and along a wall', () => {
    const world = scene(HALL, { props: [prop('CRATE', 3.5, 3.8)] });
    hold(world, { forward: 1 }, 1.2);
    expect(world.state.player.x).toBeGreaterThan(4.5);
    hold(world, { forward: 1, right: -1 }, 3);
    expect([world.state.player.x, world.state.player.y]).toEqual([6.75, 1.25]);
  });

  test('diagonals are no faster', () => {
    const walked = (command) => {
      const world = scene(HALL);
      hold(world, command, 0.5);
      return distanceBetween(world.state.player, { x: 1.5, y: 3.5 });
    };
    expect(walked({ forward: 1, right: -1 })).toBeCloseTo(walked({ forward: 1 }));
  });

  test('whatever is pressed, nobody ends up in a wall or a prop, and the state can be saved', () => {
    const axis = fc.constantFrom(-1, 0, 1, 1);
    const command = fc.record({
      forward: axis,
      right: axis,
      turn: fc.constantFrom(-0.05, 0, 0.03),
      fires: fc.boolean(),
      uses: fc.boolean(),
    });
    fc.assert(
      fc.property(
        fc.nat(6),
        fc.nat(4),
        fc.array(command, { minLength: 25, maxLength: 25 }),
        (level, variant, commands) => {
          const world = realWorld(level, variant);
          for (const each of commands) {
            hold(world, each, 0.5);
            expect(isFree(world, world.state.player, PLAYER_RADIUS)).toBe(true);
            expect(
              world
                .livingEnemies()
                .filter((enemy) => !isFree(world, enemy, ENEMIES[enemy.type].radius)),
            ).toEqual([]);
          }
          const save = { name: '', savedAt: 0, state: world.snapshot() };
          expect(saveFormat('quick').parse(save, 1)).toEqual(save);
        },
      ),
      { seed: 5, numRuns: 15 },
    );
  });
});

describe('doors', () => {
  test('a door opens when it is used, and closes again', () => {
    const world = scene(corridor('>+....'));
    expect(world.blocks(2.5, 1.5)).toBe(true);
    expect(hold(world, { uses: true })).toEqual(['door']);
    hold(world, { forward: 1 }, 7);
    expect(world.state.player.x).toBeGreaterThan(6);
    expect(world.state.doors[0].open).toBe(0);
  });

  test('a door does not close on the player', () => {
    const world = scene(corridor('>+..'));
    hold(world, { uses: true }, 0.6);
    hold(world, { forward: 1 }, 0.3);
    hold(world, {}, 10);
    expect(world.state.doors[0].open).toBe(1);
  });

  test.each([
    ['g', 'G', 'door'],
    ['s', 'S', 'door'],
    ['s', 'G', 'locked'],
    ['.', 'S', 'locked'],
  ])('with %s, the door %s answers "%s"', (key, door, answer) => {
    const world = scene(corridor(`>${key}${door}.`));
    hold(world, { forward: 1 }, 0.2);
    expect(hold(world, { uses: true })).toEqual([answer]);
  });

  test('a secret counts once, and the exit opens when every enemy is dead', () => {
    const world = scene(corridor('>?$X.z'));
    hold(world, { uses: true, forward: 1 }, 3);
    expect(hold(world, { uses: true })).toEqual(['sealed']);
    world.state.enemies[0].activity = 'dead';
    hold(world, { uses: true });
    expect(world.state.outcome).toBe('won');
    const all = { found: 1, of: 1 };
    expect(figuresOf(world)).toMatchObject({
      secrets: all,
      treasures: all,
      kills: all,
      score: 1750,
      seconds: 3,
    });
  });
});

describe('weapons', () => {
  test.each([
    ['KNIFE', 20, 2, 1.5],
    ['PISTOL', 30, 3, 20],
    ['MACHINE_PISTOL', 25, 10, 15],
    ['CHAINSAW', 50, 5, 2],
    ['ASSAULT_RIFLE', 35, 8, 25],
    ['HEAVY_MG', 45, 12, 30],
  ])('%s deals %i, %i times a second, no further than %d tiles', (weapon, damage, rate, range) => {
    const dealt = (distance) => {
      const world = scene(corridor(`>B${'.'.repeat(40)}`), { level: 6 });
      const [boss] = world.state.enemies;
      Object.assign(world.state.player, { weapon, spin: 99 });
      for (let count = 0; count < 120; count++) {
        Object.assign(boss, { x: 1.5 + distance, activity: 'pain', seconds: 0 });
        hold(world, { fires: true });
      }
      return ENEMIES.BOSS.health - boss.health;
    };
    expect(dealt(1.4)).toBe(2 * rate * damage);
    expect(dealt(range + 0.2)).toBe(0);
  });

  test.each([
    ['.', 10],
    ['#', 100],
    ['+', 100],
  ])('a shot through "%s" leaves an unwary zombie %i health', (between, health) => {
    const world = scene(corridor(`>.${between}.z`));
    hold(world, { fires: true });
    expect(world.state.enemies[0].health).toBe(health);
    expect(world.state.player.ammo.PISTOL).toBe(35);
  });

  test('an empty gun gives way to the knife', () => {
    const world = scene(HALL);
    world.state.player.ammo.PISTOL = 0;
    expect(hold(world, { fires: true })).toEqual(['empty', 'drawn']);
    expect(world.state.player.weapon).toBe('KNIFE');
  });

  test('items heal, arm and reload, and wait while they are of no use', () => {
    const world = scene(corridor('>fFf3a.'));
    Object.assign(world.state.player, { health: 30, ammo: { PISTOL: 134 } });
    hold(world, { forward: 1 }, 2);
    expect(world.state.player).toMatchObject({
      health: 100,
      weapon: 'MACHINE_PISTOL',
      ammo: { PISTOL: 134, MACHINE_PISTOL: 120 },
    });
    expect(world.state.items).toMatchObject([{ type: 'HEALTH_SMALL', x: 4.5 }]);
  });
});

describe('enemies', () => {
  test('they see ahead, but neither behind them nor through a door', () => {
    const wakes = (tiles, direction) => {
      const world = scene(corridor(tiles));
      world.state.enemies[0].direction = direction;
      return hold(world, {}).includes('alerted');
    };
    expect([wakes('>.....z', Math.PI), wakes('>.....z', 0), wakes('>..+..z', Math.PI)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('they hear a shot, and come around corners and props', () => {
    const crate = prop('CRATE', 4.5, 3.5);
    const world = scene('######## #>.....# #####..# #z.....# #......# ########', {
      props: [crate],
    });
    expect(hold(world, {}, 1)).toEqual([]);
    expect(hold(world, { fires: true })).toContain('alerted');
    let nearest = 9;
    for (let count = 0; count < 900; count++) {
      hold(world, {});
      nearest = Math.min(nearest, distanceBetween(world.state.enemies[0], crate));
    }
    expect(nearest).toBeGreaterThan(PROPS.CRATE.radius + ENEMIES.ZOMBIE.radius - 0.01);
    expect(world.state.player.health).toBeLessThan(100);
  });

  test.each([
    ['z', true],
    ['m', true],
    ['h', true],
    ['r', true],
    ['w', true],
    ['B', true],
    ['d', false],
  ])('"%s" gets through a door to the player: %s', (sign, arrives) => {
    const world = scene(corridor(`>..+..${sign}`));
    world.state.enemies[0].activity = 'chase';
    expect(hold(world, {}, 8).includes('hurt')).toBe(arrives);
  });

  test('a missile can be dodged, and ends at the wall', () => {
    const world = scene(HALL.replace('>.....', '>....w'));
    world.state.enemies[0].activity = 'windUp';
    hold(world, {}, 0.8);
    expect(hold(world, { right: -1 }, 1.3)).toEqual(['burst']);
  });

  test.each([
    ['EASY', 143],
    ['NORMAL', 90],
    ['HARD', 60],
  ])('on %s, the first blow leaves %i health', (difficulty, health) => {
    const world = scene(corridor('>z'), { difficulty });
    world.state.enemies[0].activity = 'windUp';
    hold(world, {}, 0.6);
    expect(world.state.player.health).toBe(health);
    hold(world, {}, 40);
    expect(world.state.outcome).toBe('dead');
  });

  test('the map shows what was seen, and the final few', () => {
    const world = scene(corridor('>.+zzzzz'));
    hold(world, {});
    expect(world.state.explored.slice(11, 15)).toEqual([1, 1, 1, 0]);
    expect(revealedEnemies(world)).toEqual([]);
    world.state.enemies[0].activity = 'dead';
    expect(revealedEnemies(world)).toHaveLength(4);
  });

  test('a sound comes from its side, and is softer from afar', () => {
    const world = scene(HALL);
    const [left, right] = [hearing(world, { x: 1.5, y: 1.5 }), hearing(world, { x: 1.5, y: 4.5 })];
    expect([Math.sign(left.pan), Math.sign(right.pan)]).toEqual([-1, 1]);
    expect(left.loudness).toBeLessThan(right.loudness);
  });
});

describe('resuming', () => {
  test('a game saved in mid-fight goes on exactly as it would have', () => {
    const world = realWorld(3, 2);
    const bot = new Bot(world);
    while (world.state.hits < 20) {
      step(world, bot.decide());
    }
    const copy = resumeWorld(JSON.parse(JSON.stringify(world.snapshot())));
    for (let count = 0; count < 600; count++) {
      const command = bot.decide();
      step(world, command);
      step(copy, command);
    }
    expect(JSON.stringify(copy.snapshot())).toBe(JSON.stringify(world.snapshot()));
  });

  test('a state that does not fit its map starts the level over, with what the player carries', () => {
    const { state, map } = realWorld(1, 1);
    Object.assign(state.player, { x: 0.5, y: 0.5, health: 12, score: 900 });
    expect(resumeWorld(state).state.player).toMatchObject({
      x: map.playerStartX,
      health: 12,
      score: 900,
    });
  });
});
