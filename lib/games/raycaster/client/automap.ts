import type { Pen } from '@/lib/canvas/surface';
import { ItemType, type Place, Tile } from '../content/types';
import { goalsOf, isExitOpen, switchesLeft } from '../rules/aims';
import { revealedEnemies } from '../rules/figures';
import type { Body } from '../rules/state';
import { indexAt, placesOf, tileAt } from '../rules/tiles';
import type { World } from '../rules/world';

/** How many tiles the small map shows across. */
const NEAR_TILES = 15;

export const MAP_COLOURS = {
  floor: '#2c3460',
  wall: '#8d97cf',
  door: '#c98a4b',
  gold: '#ffcf5c',
  silver: '#d8ecff',
  exit: '#62dfa0',
  enemy: '#ff6262',
  goal: '#f59bff',
  player: '#f7f1e3',
  ghost: '#4dffc3b0',
};

export const TILE_COLOURS: Partial<Record<Tile, string>> = {
  [Tile.FLOOR]: MAP_COLOURS.floor,
  [Tile.DOOR]: MAP_COLOURS.door,
  [Tile.GOLD_DOOR]: MAP_COLOURS.gold,
  [Tile.SILVER_DOOR]: MAP_COLOURS.silver,
  [Tile.GATE]: MAP_COLOURS.door,
  [Tile.EXIT]: MAP_COLOURS.exit,
};

/** In tiles, around the place that is marked. Each kind of thing has its own shape. */
export const SHAPES = {
  ring: 'M-.34 0a.34 .34 0 1 0 .68 0a.34 .34 0 1 0-.68 0',
  diamond: 'M0-.45L.45 0L0 .45L-.45 0Z',
  plus: 'M-.1-.3h.2v.2h.2v.2h-.2v.2h-.2v-.2h-.2v-.2h.2Z',
  cross: 'M-.55-.3l.25-.25l.3 .3l.3-.3l.25 .25l-.3 .3l.3 .3l-.25 .25l-.3-.3l-.3 .3l-.25-.25l.3-.3Z',
  star: 'M0-.75L.22-.25L.72-.22L.34 .14L.46 .66L0 .38L-.46 .66L-.34 .14L-.72-.22L-.22-.25Z',
  flag: 'M-.5 .7V-.7L.7-.25L-.25 .15V.7Z',
  arrow: 'M.75 0L-.5 .55L-.2 0L-.5-.55Z',
};

type Shape = keyof typeof SHAPES;

const SIGNS: Partial<Record<Tile | ItemType, readonly [shape: Shape, colour: string]>> = {
  [Tile.GOLD_DOOR]: ['ring', '#080a18'],
  [Tile.SILVER_DOOR]: ['diamond', '#080a18'],
  [ItemType.GOLD_KEY]: ['ring', MAP_COLOURS.gold],
  [ItemType.SILVER_KEY]: ['diamond', MAP_COLOURS.silver],
  [ItemType.HEALTH_SMALL]: ['plus', MAP_COLOURS.exit],
  [ItemType.HEALTH_LARGE]: ['plus', MAP_COLOURS.exit],
};

/** Draws what has been explored on a square canvas: all of it, or the player's surroundings. */
export function drawMap(pen: Pen, world: World, isWhole: boolean, ghost?: Body): void {
  const { map, state } = world;
  const { player } = state;
  const across = isWhole ? Math.max(map.width, map.height) : NEAR_TILES;
  const middle = isWhole ? { x: map.width / 2, y: map.height / 2 } : player;
  const scale = pen.canvas.width / across;
  const offsetOf = ({ x, y }: Place) => Math.max(Math.abs(x - middle.x), Math.abs(y - middle.y));
  const isKnown = (place: Place) =>
    state.explored[indexAt(map, place.x, place.y)] === 1 && offsetOf(place) < across / 2 + 0.5;

  /** What lies beyond the edge is shown at the edge, in its direction. */
  function mark(place: Place, shape: Shape, colour: string, direction = 0): void {
    const pull = Math.min(1, (across / 2 - 0.5) / offsetOf(place));
    pen.setTransform(scale, 0, 0, scale, pen.canvas.width / 2, pen.canvas.width / 2);
    pen.translate((place.x - middle.x) * pull, (place.y - middle.y) * pull);
    pen.rotate(direction);
    pen.fillStyle = colour;
    pen.fill(new Path2D(SHAPES[shape]));
  }

  const places = placesOf(map);
  const known = places.filter(isKnown);
  const edge = (at: number, centre: number) => Math.round((at - centre + across / 2) * scale);
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  for (const { x, y } of known) {
    const tile = tileAt(map, x, y);
    const isFound = tile === Tile.SECRET && !world.blocks(x, y);
    const [left, top] = [edge(x - 0.5, middle.x), edge(y - 0.5, middle.y)];
    pen.fillStyle = TILE_COLOURS[isFound ? Tile.FLOOR : tile] ?? MAP_COLOURS.wall;
    pen.fillRect(left, top, edge(x + 0.5, middle.x) - left, edge(y + 0.5, middle.y) - top);
  }
  const things = [
    ...known.map((at) => ({ ...at, type: tileAt(map, at.x, at.y) })),
    ...state.items.filter(isKnown),
  ];
  for (const thing of things) {
    const sign = SIGNS[thing.type];
    if (sign) {
      mark(thing, ...sign);
    }
  }
  const isCleared = isExitOpen(world);
  for (const place of isCleared ? places : known) {
    if (tileAt(map, place.x, place.y) === Tile.EXIT) {
      mark(place, 'star', MAP_COLOURS.exit);
    }
  }
  for (const goal of [...goalsOf(world), ...switchesLeft(world, Tile.WINCH).filter(isKnown)]) {
    mark(goal, 'flag', MAP_COLOURS.goal);
  }
  for (const enemy of revealedEnemies(world)) {
    mark(enemy, 'cross', MAP_COLOURS.enemy);
  }
  if (ghost) {
    mark(ghost, 'arrow', MAP_COLOURS.ghost, ghost.direction);
  }
  mark(player, 'arrow', MAP_COLOURS.player, player.direction);
}
