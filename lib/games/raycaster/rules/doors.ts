import { cos, sin } from '@/lib/engine/angles';
import { freeShare } from '@/lib/engine/grid';
import { abs, clamp, floor, max } from '@/lib/engine/math';
import { SCORES } from '../content/campaign';
import { type Place, Tile } from '../content/types';
import { isExitOpen, isThrown, throwSwitch } from './aims';
import { PLAYER_RADIUS, placeFrom } from './movement';
import { type Door, STEP_SECONDS } from './state';
import { isSwitch, keyFor, tileAt } from './tiles';
import type { World } from './world';

/** In tiles. */
const ARM_REACH = 1.6;
const NUDGE_REACH = 0.45;
const HOLD_SECONDS = 5;
const SLIDE_SECONDS = { door: 0.5, secret: 1.4 };

/** The middle of the wall or closed door that the player could touch. */
export function facedTile(world: World): Place | undefined {
  const { x, y, direction } = world.state.player;
  const [reachX, reachY] = [cos(direction) * ARM_REACH, sin(direction) * ARM_REACH];
  const share = freeShare(world, x, y, x + reachX, y + reachY);
  const inside = share + 1e-6;
  return share < 1
    ? { x: floor(x + reachX * inside) + 0.5, y: floor(y + reachY * inside) + 0.5 }
    : undefined;
}

export function operate(world: World): void {
  const { player } = world.state;
  const place = facedTile(world) ?? { x: player.x, y: player.y };
  const tile = tileAt(world.map, place.x, place.y);
  const door = world.doorAt(place.x, place.y);
  const key = keyFor(tile);

  if (key && !player.keys.includes(key)) {
    world.events.push({ kind: 'locked', key, ...place });
  } else if (tile === Tile.GATE) {
    world.events.push({ kind: 'barred', ...place });
  } else if (door) {
    openDoor(world, door);
  } else if (isSwitch(tile) && !isThrown(world, place)) {
    throwSwitch(world, place);
  } else if (tile !== Tile.EXIT) {
    world.events.push({ kind: 'nothing', ...place });
  } else if (!isExitOpen(world)) {
    world.events.push({ kind: 'sealed', ...place });
  } else {
    player.score += SCORES.level;
    world.state.outcome = 'won';
  }
}

/** Opens the door that the player is walking into. A secret wall still wants a push. */
export function nudgeDoor(world: World, direction: number): void {
  const { player } = world.state;
  const { x, y } = placeFrom(player, direction, PLAYER_RADIUS + NUDGE_REACH);
  const door = world.doorAt(x, y);
  const tile = tileAt(world.map, x, y);
  const key = keyFor(tile);
  if (door?.hold === 0 && (key ? player.keys.includes(key) : tile === Tile.DOOR)) {
    openDoor(world, door);
  }
}

export function openDoor(world: World, door: Door): void {
  if (door.hold === 0) {
    const isSecret = tileAt(world.map, door.x, door.y) === Tile.SECRET;
    world.state.player.score += isSecret ? SCORES.secret : 0;
    world.events.push({ kind: isSecret ? 'secret' : 'door', x: door.x, y: door.y });
  }
  door.hold = HOLD_SECONDS;
}

/** Plain doors close again. Secret and unlocked ones stay open, which shows where one has been. */
export function slideDoors(world: World): void {
  for (const door of world.state.doors) {
    if (door.open === 0 && door.hold === 0) {
      continue;
    }
    const tile = tileAt(world.map, door.x, door.y);
    const speed =
      STEP_SECONDS / SLIDE_SECONDS[tile === Tile.SECRET || tile === Tile.GATE ? 'secret' : 'door'];
    if (tile === Tile.DOOR && door.open > 0) {
      const isHeld = door.open > 0.5 && isInUse(world, door);
      door.hold = max(door.hold - STEP_SECONDS, isHeld ? 1 : 0);
    }
    door.open = clamp(door.open + (door.hold > 0 ? speed : -speed), 0, 1);
  }
}

function isInUse({ state }: World, door: Door): boolean {
  const isNear = ({ x, y }: Place) => abs(x - door.x) < 1 && abs(y - door.y) < 1;
  return (
    isNear(state.player) ||
    state.enemies.some((enemy) => enemy.activity !== 'hidden' && isNear(enemy))
  );
}
