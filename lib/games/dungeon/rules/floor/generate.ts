import { walkingDistances } from '@/lib/engine/grid';
import { floor, min, range } from '@/lib/engine/math';
import { createRandom, type Random } from '@/lib/engine/random';
import type { Difficulty } from '../../content/difficulties';
import {
  ARENA,
  ARENA_WING,
  CAMP,
  LANDING,
  ROOM_HEIGHT,
  ROOM_WIDTH,
  ROOMS,
} from '../../content/rooms';
import { THEMES, type ThemeId } from '../../content/themes';
import {
  BOSS_EVERY,
  DAILY_BOSS_DEPTH,
  FINAL_DEPTH,
  isBossDepth,
  scalingAt,
  themeAt,
} from '../depth';
import { distance } from '../geometry';
import type { Point } from '../state';
import { type Level, roomCorner, roomMiddle, tileAt } from './level';
import { build, everyDoor, type Masonry, mirroredAtRandom, rowsOf, someDoors } from './masonry';

const SIDE = 5;
const BOSS_SIDE = 3;
const DOOR_WIDTH = 3;
const ARENA_DOOR_WIDTH = 7;
const MERCHANT_CHANCE = 0.4;
/** No monster begins this near to the start, in tiles: further than any can see a new hero. */
export const SAFE_RADIUS = 11;

/** The same walls for a seed and depth at every difficulty, which only adds chests. */
export function generateLevel(
  seed: number,
  depth: number,
  difficulty: Difficulty,
  theme = themeAt(depth),
): Level {
  if (depth === 0) {
    return camp();
  }
  const random = createRandom(seed, `floor ${depth}`);
  return isBossDepth(depth)
    ? bossFloor(theme, random)
    : ordinaryFloor(depth, difficulty, theme, random);
}

/** The floors that lead up to the first boss, in any theme and without their merchants. */
export function generateDailyLevel(
  seed: number,
  depth: number,
  difficulty: Difficulty,
  theme: ThemeId,
): Level {
  const level = generateLevel(seed, depth + BOSS_EVERY - DAILY_BOSS_DEPTH, difficulty, theme);
  return { ...level, merchant: null };
}

function camp(): Level {
  const { spots, ...masonry } = build(1, [rowsOf(CAMP)], [], DOOR_WIDTH);
  const middle = roomMiddle(1, 0);
  const [merchant = middle, trapdoor = middle] = spots.flat();
  const start = { x: middle.x - 2, y: middle.y + 1 };
  return {
    ...masonry,
    theme: themeAt(0),
    start,
    trapdoor,
    merchant,
    key: null,
    chests: [],
    monsters: [],
  };
}

function bossFloor(theme: ThemeId, random: Random): Level {
  const arena = 4;
  const [startRoom, exitRoom] = random.pick([
    [7, 1],
    [3, 5],
    [5, 3],
  ] as const);
  const rooms = range(BOSS_SIDE * BOSS_SIDE).map((room) =>
    rowsOf(room === arena ? ARENA : ARENA_WING),
  );
  return {
    ...build(BOSS_SIDE, rooms, everyDoor(BOSS_SIDE), ARENA_DOOR_WIDTH),
    theme,
    start: roomMiddle(BOSS_SIDE, startRoom),
    trapdoor: roomMiddle(BOSS_SIDE, exitRoom),
    key: null,
    merchant: null,
    chests: [],
    monsters: [{ ...roomMiddle(BOSS_SIDE, arena), type: THEMES[theme].boss }],
  };
}

function ordinaryFloor(
  depth: number,
  difficulty: Difficulty,
  theme: ThemeId,
  random: Random,
): Level {
  const startRoom = random.int(0, SIDE * SIDE - 1);
  const rooms = range(SIDE * SIDE).map((room) =>
    mirroredAtRandom(rowsOf(room === startRoom ? LANDING : random.pick(ROOMS[theme])), random),
  );
  const masonry = build(SIDE, rooms, someDoors(SIDE, random), DOOR_WIDTH);
  const start = roomMiddle(SIDE, startRoom);

  // Each feature gets a room of its own. The rooms are sorted by the walk from the start.
  const steps = walkingDistances(masonry.ground, [start]);
  const stepsTo = ({ x, y }: Point) => steps[floor(y) * masonry.width + floor(x)] ?? 0;
  const places = masonry.spots
    .flatMap((spots, room) => (spots.length > 0 ? [{ room, spot: random.pick(spots) }] : []))
    .sort((one, other) => stepsTo(one.spot) - stepsTo(other.spot));
  const take = (first: number, last: number) =>
    random.pick(places.splice(random.int(first, min(last, places.length - 1)), 1));

  const trapdoor = take(12, 20).spot;
  const key = take(6, 16).spot;
  // The floor before a boss always has a merchant.
  const shop = isBossDepth(depth + 1) || random.chance(MERCHANT_CHANCE) ? take(2, 12) : null;
  // The first chest is next door, so that every floor opens with a find.
  const chests = range(scalingAt(depth, difficulty).chests).map(
    (chest) => take(0, chest === 0 ? 0 : SIDE * SIDE).spot,
  );
  const monsters = range(SIDE * SIDE)
    .filter((room) => room !== startRoom && room !== shop?.room)
    .flatMap((room) => monstersFor(masonry, room, depth, theme, random))
    .filter((monster) => distance(monster, start) >= SAFE_RADIUS);

  return {
    ...masonry,
    theme,
    start,
    trapdoor,
    key,
    merchant: shop?.spot ?? null,
    chests,
    monsters,
  };
}

function monstersFor(
  masonry: Masonry,
  room: number,
  depth: number,
  theme: ThemeId,
  random: Random,
) {
  const { monsters } = THEMES[theme];
  const kinds =
    depth > FINAL_DEPTH ? monsters : monsters.slice(0, 3 + 2 * ((depth - 1) % BOSS_EVERY));
  const corner = roomCorner(SIDE, room);
  const free = range(ROOM_WIDTH * ROOM_HEIGHT)
    .map((index) => ({
      x: corner.x + (index % ROOM_WIDTH) + 0.5,
      y: corner.y + floor(index / ROOM_WIDTH) + 0.5,
    }))
    .filter(({ x, y }) => '.,'.includes(tileAt(masonry, x, y)));
  const count = random.int(2, 3) + min(3, floor((depth + 3) / 7));
  return range(count).flatMap(() =>
    free
      .splice(random.int(0, free.length - 1), 1)
      .map((spot) => ({ ...spot, type: random.pick(kinds) })),
  );
}
