import { walkingDistances } from '@/lib/engine/grid';
import { floor, min, range } from '@/lib/engine/math';
import { createRandom, type Random } from '@/lib/engine/random';
import type { Difficulty } from '../../content/difficulties';
import { ARENA, ARENA_WING, CAMP, LAIR, LANDING, ROOMS, SECRET } from '../../content/rooms';
import { SHRINE_IDS } from '../../content/shrines';
import { THEMES, type ThemeId } from '../../content/themes';
import {
  BOSS_EVERY,
  DAILY_BOSS_DEPTH,
  isBossDepth,
  isLesserBossDepth,
  scalingAt,
  themeAt,
} from '../depth';
import { distance, nearest } from '../geometry';
import type { Point } from '../state';
import {
  type Arena,
  type Door,
  freeSpotsIn,
  isInside,
  type Level,
  middleOf,
  neighboursOf,
  roomMiddle,
  tileAt,
  tilesIn,
} from './level';
import {
  build,
  doorway,
  everyDoor,
  type Masonry,
  mirroredAtRandom,
  rowsOf,
  someDoors,
} from './masonry';
import { guardsFor, wavesFor } from './population';

const SIDE = 5;
const BOSS_SIDE = 3;
const DOOR_WIDTH = 3;
const ARENA_DOOR_WIDTH = 7;
const MERCHANT_CHANCE = 0.4;
const SECRET_CHANCE = 0.7;
/** Besides the key's room, which always seals. */
const MORE_ARENAS = 2;
const WITHOUT_FEATURES = { key: null, chests: [], arenas: [], secret: null, shrine: null };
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
    ...WITHOUT_FEATURES,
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
    ...WITHOUT_FEATURES,
    merchant: null,
    monsters: [
      { ...roomMiddle(BOSS_SIDE, arena), type: random.pick(THEMES[theme].bosses), elite: null },
    ],
  };
}

function ordinaryFloor(
  depth: number,
  difficulty: Difficulty,
  theme: ThemeId,
  random: Random,
): Level {
  const { startRoom, lairRoom, secretRoom, masonry } = layOut(depth, theme, random);
  const start = roomMiddle(SIDE, startRoom);

  // Each feature gets a room of its own. The rooms are sorted by the walk from the start.
  const steps = walkingDistances(masonry.ground, [start]);
  const stepsTo = ({ x, y }: Point) => steps[floor(y) * masonry.width + floor(x)] ?? 0;
  const places = masonry.spots
    .flatMap((spots, room) =>
      spots.length > 0 && room !== lairRoom ? [{ room, spot: random.pick(spots) }] : [],
    )
    .sort((one, other) => stepsTo(one.spot) - stepsTo(other.spot));
  const take = (first: number, last: number) =>
    random.pick(places.splice(random.int(first, min(last, places.length - 1)), 1));

  const trapdoor = take(12, 20).spot;
  const key =
    lairRoom === undefined ? take(6, 16) : { room: lairRoom, spot: roomMiddle(SIDE, lairRoom) };
  // The floor before a boss always has a merchant.
  const shop = isBossDepth(depth + 1) || random.chance(MERCHANT_CHANCE) ? take(2, 12) : null;
  // The first chest is next door, so that every floor opens with a find.
  const firstChest = take(0, 0).spot;
  // The first of these is near too, so that no floor begins with a long walk between fights.
  const others = range(MORE_ARENAS).map((index) => (index === 0 ? take(0, 2) : take(2, 20)));
  const arenas = [key, ...others].map(
    ({ room, spot }): Arena => ({
      room,
      spot,
      gates: gatesOf(masonry.doors, room),
      waves:
        room === lairRoom
          ? [[{ type: THEMES[theme].lesserBoss, elite: null }]]
          : wavesFor(depth, theme, random),
    }),
  );
  const shrine = { ...take(0, 20).spot, kind: random.pick(SHRINE_IDS) };
  const quiet = [startRoom, secretRoom, shop?.room, ...arenas.map(({ room }) => room)];
  const monsters = range(SIDE * SIDE)
    .filter((room) => !quiet.includes(room))
    .flatMap((room) => guardsFor(freeSpotsIn(masonry, room), depth, theme, random))
    .filter((monster) => distance(monster, start) >= SAFE_RADIUS);
  const chests = range(scalingAt(depth, difficulty).chests - 1).map(() => take(0, 20).spot);

  return {
    ...masonry,
    theme,
    start,
    trapdoor,
    key: key.spot,
    merchant: shop?.spot ?? null,
    chests: [firstChest, ...chests],
    monsters,
    arenas,
    shrine,
    ...(secretRoom === undefined ? { secret: null } : hidden(masonry, secretRoom)),
  };
}

/** The secret room is a dead end, so that its wall cuts nothing else off. */
function layOut(depth: number, theme: ThemeId, random: Random) {
  const all = range(SIDE * SIDE);
  const startRoom = random.pick(all);
  const doors = someDoors(SIDE, random);
  const isApart = (room: number) =>
    distance(roomMiddle(SIDE, room), roomMiddle(SIDE, startRoom)) > 2 * SAFE_RADIUS;
  const lairRoom = isLesserBossDepth(depth) ? random.pick(all.filter(isApart)) : undefined;
  const deadEnds = all.filter(
    (room) => room !== startRoom && room !== lairRoom && neighboursOf(doors, room).length === 1,
  );
  const [secretRoom] = random.chance(SECRET_CHANCE) ? random.shuffled(deadEnds) : [];
  const special = new Map([
    [lairRoom, LAIR],
    [secretRoom, SECRET],
    [startRoom, LANDING],
  ]);
  const rooms = all.map((room) =>
    mirroredAtRandom(rowsOf(special.get(room) ?? random.pick(ROOMS[theme])), random),
  );
  return { startRoom, lairRoom, secretRoom, masonry: build(SIDE, rooms, doors, DOOR_WIDTH) };
}

function doorwaysOf(doors: readonly Door[], room: number): Point[] {
  return doors.flatMap((door) => (door.includes(room) ? doorway(SIDE, door, DOOR_WIDTH) : []));
}

function besides({ x, y }: Point): Point[] {
  return [
    { x: x - 1, y },
    { x: x + 1, y },
    { x, y: y - 1 },
    { x, y: y + 1 },
  ];
}

/** The tiles of a room's doorways that touch it. */
function gatesOf(doors: readonly Door[], room: number): Point[] {
  return doorwaysOf(doors, room).filter((tile) =>
    besides(tile).some((next) => isInside(SIDE, room, next)),
  );
}

function hidden(masonry: Masonry, room: number): Pick<Level, 'secret' | 'breakables'> {
  const [neighbour = room] = neighboursOf(masonry.doors, room);
  const passage = doorwaysOf(masonry.doors, room);
  const outside = roomMiddle(SIDE, neighbour);
  const wall = nearest(outside, passage.map(middleOf)) ?? outside;
  const crack = nearest(outside, besides(wall)) ?? outside;
  const cells = [...tilesIn(SIDE, room), ...passage].map(({ x, y }) => ({
    x,
    y,
    tile: tileAt(masonry, x, y),
  }));
  return {
    secret: { room, wall, cells },
    breakables: [...masonry.breakables, { ...crack, kind: 'crack' }],
  };
}
