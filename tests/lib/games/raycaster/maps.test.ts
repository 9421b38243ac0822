import { describe, expect, test } from 'vitest';
import { UNREACHABLE, walkingDistances } from '@/lib/engine/grid';
import { range, sum } from '@/lib/engine/math';
import { ENEMIES } from '@/lib/games/raycaster/content/enemies';
import * as levels from '@/lib/games/raycaster/content/levels';
import { parseMap } from '@/lib/games/raycaster/content/parse-map';
import { DecorativeObjectType, Tile } from '@/lib/games/raycaster/content/types';
import { enemyInSights } from '@/lib/games/raycaster/rules/combat';
import { furnish } from '@/lib/games/raycaster/rules/furnish';
import { startingKit } from '@/lib/games/raycaster/rules/kit';
import { distanceBetween, isFree, PLAYER_RADIUS } from '@/lib/games/raycaster/rules/movement';
import {
  isFloor,
  isInRoom,
  keyFor,
  placesOf,
  SIDES,
  startOf,
  tileAt,
} from '@/lib/games/raycaster/rules/tiles';
import { beginLevel, World } from '@/lib/games/raycaster/rules/world';
import { playLevel } from '@/scripts/raycaster/bot';
import { hold, prop, scene } from './scenes';

const { LEVELS, LEVELS_WITH_VARIANTS } = levels;
const maps = LEVELS_WITH_VARIANTS.flat();
const entries = LEVELS_WITH_VARIANTS.flatMap((variants, level) =>
  variants.map((map, variant) => ({
    map,
    level,
    variant,
    difficulty: 'EASY',
    entryKit: startingKit(level, 'EASY'),
  })),
);
const ofType = (map, ...types) => map.decorativeObjects.filter(({ type }) => types.includes(type));
const tilesOf = (map, tile) => placesOf(map).filter(({ x, y }) => tileAt(map, x, y) === tile);

/** Points per tile. A step between two is shorter than any obstacle is wide. */
const FINE = 4;

/** What a body of the player's size cannot get to, opening each lock only once it has the key. */
function outOfReach(world) {
  const { map, state } = world;
  const [width, height] = [map.width * FINE, map.height * FINE];
  for (const door of state.doors) {
    door.open = 1;
  }
  const keys = [];
  const fits = new Array(width * height);
  function blocks(column, row) {
    const [x, y] = [column / FINE, row / FINE];
    const key = keyFor(tileAt(map, x, y));
    fits[row * width + column] ??= isFree(world, { x, y }, PLAYER_RADIUS);
    return !fits[row * width + column] || (key && !keys.includes(key));
  }
  const grid = { width, height, blocks };
  let reaches;
  for (let before = -1; keys.length > before; ) {
    before = keys.length;
    const distances = walkingDistances(grid, [
      { x: map.playerStartX * FINE, y: map.playerStartY * FINE },
    ]);
    reaches = ({ x, y }) => distances[y * FINE * width + x * FINE] !== UNREACHABLE;
    keys.push(
      ...map.items
        .filter((item) => item.type.endsWith('_KEY') && !keys.includes(item.type) && reaches(item))
        .map(({ type }) => type),
    );
  }
  const exits = [...tilesOf(map, Tile.EXIT), ...map.switches].filter(
    ({ x, y }) =>
      !SIDES.some(([dx, dy]) => isFloor(map, x + dx, y + dy) && reaches({ x: x + dx, y: y + dy })),
  );
  return [
    ...[...map.items, ...map.enemies, ...state.doors].filter((place) => !reaches(place)),
    ...exits,
  ];
}

test('the reach check notices a key behind its own door, and a crate in the way', () => {
  expect(outOfReach(scene('###### #>G.g# ######'))).toHaveLength(2);
  expect(
    outOfReach(scene('###### #>..aX ######', { props: [prop('CRATE', 2.5, 1.5)] })),
  ).toHaveLength(2);
});

test('there are seven levels of five variants, under their names, and LEVELS holds the first', () => {
  expect(LEVELS_WITH_VARIANTS.map((variants) => variants.length)).toEqual([5, 5, 5, 5, 5, 5, 5]);
  for (const { map, level, variant } of entries) {
    expect(Reflect.get(levels, `LEVEL_${level + 1}_VARIANT_${variant + 1}`)).toBe(map);
    expect(LEVELS[level] === map).toBe(variant === 0);
  }
});

describe.each(entries)('level $level, variant $variant', (entry) => {
  const { map } = entry;

  test('is closed and large enough, with an exit, a lock, a secret and a loop', () => {
    expect(Math.min(map.width, map.height)).toBeGreaterThanOrEqual(20);
    const rim = placesOf(map).filter(
      ({ x, y }) => x < 1 || y < 1 || x > map.width - 1 || y > map.height - 1,
    );
    const solid = [
      Tile.WALL,
      Tile.FEATURE,
      Tile.PICTURE,
      Tile.EXIT,
      Tile.LEVER,
      Tile.WINCH,
      Tile.GONG,
    ];
    expect(rim.filter(({ x, y }) => !solid.includes(tileAt(map, x, y)))).toEqual([]);
    for (const tile of [Tile.EXIT, Tile.GOLD_DOOR, Tile.SECRET, Tile.PICTURE]) {
      expect(tilesOf(map, tile).length).toBeGreaterThan(0);
    }
    // A door is on a loop if there is a way around it.
    const isOnLoop = (door) => {
      const blocks = (x, y) =>
        solid.includes(tileAt(map, x, y)) || (x === door.x - 0.5 && y === door.y - 0.5);
      const distances = walkingDistances({ ...map, blocks }, [startOf(map)]);
      return placesOf(map).every(
        ({ x, y }, index) => !isFloor(map, x, y) || distances[index] !== UNREACHABLE,
      );
    };
    expect(tilesOf(map, Tile.DOOR).some(isOnLoop)).toBe(true);
  });

  test('keys come before their doors, and every item, enemy, door and exit can be reached', () => {
    expect(outOfReach(new World(map, beginLevel(map, entry)))).toEqual([]);
  });

  test('has evenly spread lamps, furniture in rooms, and one to three skeletons near a prize', () => {
    const lamps = ofType(map, 'CEILING_LIGHT');
    const nearest = (place, others) =>
      Math.min(
        ...others.filter((other) => other !== place).map((other) => distanceBetween(place, other)),
      );
    const world = new World(map, beginLevel(map, entry));
    const gaps = lamps
      .map((lamp) =>
        nearest(
          lamp,
          lamps.filter((other) => world.canSee(lamp, other)),
        ),
      )
      .filter(Number.isFinite)
      .sort((a, b) => a - b);
    expect(gaps[gaps.length >> 1]).toBeGreaterThanOrEqual(4);
    expect(gaps[gaps.length >> 1]).toBeLessThanOrEqual(6);
    expect(
      Math.max(...tilesOf(map, Tile.FLOOR).map((place) => nearest(place, lamps))),
    ).toBeLessThan(5);

    expect(ofType(map, 'TABLE').length).toBeGreaterThan(0);
    expect(ofType(map, 'TABLE', 'CHAIR').every(({ x, y }) => isInRoom(map, x, y))).toBe(true);
    expect([1, 2, 3]).toContain(ofType(map, 'SKELETON').length);
    expect(ofType(map, 'SKELETON').every((bones) => nearest(bones, map.items) < 2.5)).toBe(true);
    expect(new Set(map.decorativeObjects.map(({ id }) => id)).size).toBe(
      map.decorativeObjects.length,
    );
  });

  test('no enemy sees the player arrive', () => {
    expect(hold(new World(map, beginLevel(map, entry)), {})).not.toContain('alerted');
  });

  test('a bot finishes it on easy and on normal', () => {
    for (const difficulty of ['EASY', 'NORMAL']) {
      const entryKit = startingKit(entry.level, difficulty);
      expect(playLevel({ ...entry, difficulty, entryKit }).state.outcome).toBe('won');
    }
  });
});

test('no map is another one mirrored, turned or lightly edited', () => {
  const turn = (rows) => rows[0].map((_, x) => rows.map((row) => row[x]).reverse());
  const turns = (rows) => [rows, turn(rows), turn(turn(rows)), turn(turn(turn(rows)))];
  const plans = maps.map(({ tiles }) => tiles.map((row) => row.map((tile) => tile === Tile.FLOOR)));
  const agreement = (a, b) => {
    const rows = range(Math.min(a.length, b.length));
    const columns = range(Math.min(a[0].length, b[0].length));
    return (
      sum(rows.map((y) => columns.filter((x) => a[y][x] === b[y][x]).length)) /
      (rows.length * columns.length)
    );
  };
  const likeness = plans.flatMap((plan, index) =>
    [...turns(plan), ...turns(plan.toReversed())].flatMap((image) =>
      plans.slice(0, index).map((other) => agreement(image, other)),
    ),
  );
  // Unrelated plans agree on about 55% of their tiles by chance.
  expect(Math.max(...likeness)).toBeLessThan(0.82);
});

test('each level holds more enemy health than the one before, and the third, fifth and last a boss', () => {
  const threats = LEVELS_WITH_VARIANTS.map((variants) =>
    sum(
      variants.flatMap(({ enemies }) =>
        enemies
          .filter(({ type, isHidden }) => !ENEMIES[type].isBoss && !isHidden)
          .map(({ type }) => ENEMIES[type].health),
      ),
    ),
  );
  expect(threats).toEqual([...new Set(threats)].sort((a, b) => a - b));
  const bosses = maps.map(({ enemies }) =>
    enemies.map(({ type }) => type).filter((type) => ENEMIES[type].isBoss),
  );
  expect(bosses).toEqual(
    entries.map(({ level }) => ({ 2: ['TOAD'], 4: ['QUEEN'], 6: ['BOSS'] })[level] ?? []),
  );
});

test('33 maps have an aim other than killing all, and all have an ambush, traps, a gate or a timer', () => {
  expect(maps.filter(({ aim }) => aim !== 'slay')).toHaveLength(33);
  const hasSetPiece = ({ enemies, traps, switches, aim }) =>
    enemies.some(({ isHidden }) => isHidden) ||
    traps.length + switches.length > 0 ||
    aim === 'escape';
  expect(maps.filter((map) => !hasSetPiece(map))).toEqual([]);
});

test.each(entries.slice(0, 5))(
  'map $variant of level 1 opens with a zombie in the sights',
  (entry) => {
    const world = new World(entry.map, beginLevel(entry.map, entry));
    expect(enemyInSights(world, world.state.player.direction)?.type).toBe('ZOMBIE');
  },
);

test('all eight props occur, and corridors get vases, crates and benches now and then', () => {
  const types = [
    'CEILING_LIGHT',
    'VASE',
    'CRATE',
    'BENCH',
    'TABLE',
    'CHAIR',
    'WINE_BOTTLE',
    'SKELETON',
  ];
  expect(Object.entries(DecorativeObjectType)).toEqual(types.map((type) => [type, type]));
  expect(new Set(maps.flatMap((map) => map.decorativeObjects.map(({ type }) => type)))).toEqual(
    new Set(types),
  );

  const inCorridors = (pick) =>
    maps.flatMap((map) => pick(map).filter(({ x, y }) => !isInRoom(map, x, y)));
  const clutter = inCorridors((map) => ofType(map, 'VASE', 'CRATE', 'BENCH'));
  expect(new Set(clutter.map(({ type }) => type)).size).toBe(3);
  expect(clutter.length / inCorridors((map) => tilesOf(map, Tile.FLOOR)).length).toBeLessThan(0.2);
});

test('vases, crates and benches each have a colour variant of their own', () => {
  const variants = maps.flatMap((map) =>
    ofType(map, 'VASE', 'CRATE', 'BENCH').map(({ colorVariant }) => colorVariant),
  );
  expect(variants.every((variant) => variant >= 0 && variant <= 1)).toBe(true);
  expect(new Set(variants).size).toBe(variants.length);
});

test('a seed fixes the props, and a bottle stands on 30% of tables', () => {
  const hall = parseMap(
    [
      '#'.repeat(14),
      `#>${'.'.repeat(11)}#`,
      ...range(10).map(() => `#${'.'.repeat(12)}#`),
      '#'.repeat(14),
    ].join(' '),
  );
  expect(furnish(hall, 1)).toEqual(furnish(hall, 1));
  const furnished = range(400).map((seed) => furnish(hall, seed));
  const count = (type) => sum(furnished.map((map) => ofType(map, type).length));
  expect(count('WINE_BOTTLE') / count('TABLE')).toBeCloseTo(0.3, 1);
  for (const map of maps) {
    const isOnTable = (bottle) =>
      ofType(map, 'TABLE').some((table) => distanceBetween(table, bottle) === 0);
    expect(ofType(map, 'WINE_BOTTLE').every(isOnTable)).toBe(true);
  }
});

test.each([
  ['### #>## ###', 'Row 2 of the map is 4 wide instead of 3.'],
  ['### #!# ###', 'unknown sign "!"'],
  ['### #.# ###', '0 starts'],
])('the grid %j is refused', (grid, message) => {
  expect(() => parseMap(grid)).toThrow(message);
});
