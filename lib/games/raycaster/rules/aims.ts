// What opens a map's exit, and the set pieces on the way there.
import { TURN } from '@/lib/engine/angles';
import { walkingDistances } from '@/lib/engine/grid';
import { ceil, floor, max } from '@/lib/engine/math';
import { DIFFICULTIES } from '../content/campaign';
import { ENEMIES } from '../content/enemies';
import { type GameMap, ItemType, type Place, Tile } from '../content/types';
import { rise } from './attacks';
import { hurtPlayer } from './damage';
import { placeFrom } from './movement';
import { makeNoise } from './senses';
import { STEPS_PER_SECOND } from './state';
import { indexAt, isDoor, isFloor, placesOf, tileAt } from './tiles';
import type { World } from './world';

/** In seconds. Its enemies come at even intervals over the first part. */
export const SIEGE = { seconds: 40, arrivals: 30 };
/** An escape allows this long for each tile of the way, and this much besides. */
const ESCAPE = { secondsPerTile: 0.6, spare: 15 };
/** Rubble falls ahead of the player this often, in steps. Once time is up, it no longer misses. */
const RUBBLE = { every: 75, damage: 12, radius: 0.8, warning: 1.2, lateDamage: 10 };

export function isThrown({ map, state }: World, { x, y }: Place): boolean {
  return state.thrown.some((index) => map.switches[index]?.x === x && map.switches[index].y === y);
}

/** The switches of one kind that are still to be thrown. */
export function switchesLeft(world: World, tile: Tile): Place[] {
  const { map } = world;
  return map.switches.filter((at) => tileAt(map, at.x, at.y) === tile && !isThrown(world, at));
}

export function isExitOpen(world: World): boolean {
  const { enemies, alarmStep } = world.state;
  switch (world.map.aim) {
    case 'levers':
      return switchesLeft(world, Tile.LEVER).length === 0;
    case 'boss':
      return enemies.every(({ type, activity }) => !ENEMIES[type].isBoss || activity === 'dead');
    case 'escape':
      return alarmStep !== null;
    case 'siege':
      return secondsLeft(world) === 0;
    default:
      return enemies.every(({ activity }) => activity === 'dead');
  }
}

/** Where the aim lies just now. The map marks these places. */
export function goalsOf(world: World): Place[] {
  const { map, state } = world;
  const key = state.items.filter(({ type }) => type === ItemType.GOLD_KEY);
  const hasHidden = state.enemies.some(({ activity }) => activity === 'hidden');
  const goals = {
    slay: () => (hasHidden && world.livingEnemies().length === 0 ? key : []),
    levers: () => switchesLeft(world, Tile.LEVER),
    boss: () => world.livingEnemies().filter(({ type }) => ENEMIES[type].isBoss),
    escape: () => key,
    siege: () => switchesLeft(world, Tile.GONG),
  };
  return goals[map.aim]();
}

/** Of a siege or an escape, rounded up. Null before it has begun, and on other maps. */
export function secondsLeft({ map, state: { alarmStep, steps } }: World): number | null {
  if (alarmStep === null || (map.aim !== 'siege' && map.aim !== 'escape')) {
    return null;
  }
  const limit = map.aim === 'siege' ? SIEGE.seconds : escapeSeconds(map);
  return max(0, ceil(limit - (steps - alarmStep) / STEPS_PER_SECOND));
}

const escapeLimits = new WeakMap<GameMap, number>();

export function escapeSeconds(map: GameMap): number {
  let limit = escapeLimits.get(map);
  if (limit === undefined) {
    const blocks = (x: number, y: number) =>
      !isFloor(map, x, y) && (!isDoor(tileAt(map, x, y)) || tileAt(map, x, y) === Tile.SECRET);
    const exits = placesOf(map).filter(({ x, y }) => tileAt(map, x, y) === Tile.EXIT);
    const { x = 0, y = 0 } = map.items.find(({ type }) => type === ItemType.GOLD_KEY) ?? {};
    const tiles = walkingDistances({ ...map, blocks }, exits)[indexAt(map, x, y)] ?? 0;
    limit = ceil(ESCAPE.spare + tiles * ESCAPE.secondsPerTile);
    escapeLimits.set(map, limit);
  }
  return limit;
}

export function throwSwitch(world: World, at: Place): void {
  const { map, state, events } = world;
  const tile = tileAt(map, at.x, at.y);
  state.thrown.push(map.switches.findIndex(({ x, y }) => x === at.x && y === at.y));
  if (tile === Tile.GONG) {
    raiseAlarm(world);
    return;
  }
  events.push({ kind: tile === Tile.LEVER ? 'lever' : 'winch', ...at });
  for (const door of state.doors) {
    if (tile === Tile.WINCH && tileAt(map, door.x, door.y) === Tile.GATE) {
      door.hold = 1;
    }
  }
}

function raiseAlarm(world: World): void {
  const { state, events } = world;
  state.alarmStep = state.steps;
  events.push({ kind: 'alarm', x: state.player.x, y: state.player.y });
  makeNoise(world);
}

/** The gong starts a siege. On other maps the gold key springs the ambush, and starts an escape. */
export function runSetPiece(world: World): void {
  const { map, state } = world;
  if (state.alarmStep === null) {
    const isArmed = () => map.aim === 'escape' || map.enemies.some(({ isHidden }) => isHidden);
    if (map.aim !== 'siege' && state.player.keys.includes(ItemType.GOLD_KEY) && isArmed()) {
      raiseAlarm(world);
    }
    return;
  }
  const elapsed = state.steps - state.alarmStep;
  const hidden = state.enemies.filter((_, index) => map.enemies[index]?.isHidden);
  const interval = map.aim === 'siege' ? (SIEGE.arrivals * STEPS_PER_SECOND) / hidden.length : 12;
  // In a siege they come in pairs.
  const due =
    map.aim === 'siege' ? 2 * (floor(elapsed / interval / 2) + 1) : floor(elapsed / interval) + 1;
  for (const enemy of hidden.slice(0, due).filter(({ activity }) => activity === 'hidden')) {
    rise(world, enemy);
  }
  if (map.aim === 'escape' && elapsed % RUBBLE.every === 0) {
    dropRubble(world);
  }
}

function dropRubble(world: World): void {
  const { player, marks, difficulty } = world.state;
  const { menace } = DIFFICULTIES[difficulty];
  const { radius, warning } = RUBBLE;
  if (secondsLeft(world) === 0) {
    world.events.push({ kind: 'erupted', element: 'rubble', radius, x: player.x, y: player.y });
    hurtPlayer(world, RUBBLE.lateDamage * menace, player);
  }
  const direction = player.direction + world.random.between(-TURN / 12, TURN / 12);
  const place = placeFrom(player, direction, world.random.between(2, 5));
  if (world.canSee(player, place)) {
    marks.push({
      ...place,
      radius,
      element: 'rubble',
      damage: RUBBLE.damage * menace,
      warning,
      fuse: warning,
    });
  }
}
