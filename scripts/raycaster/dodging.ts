// How the bot reads what is announced: marks, the lanes of charges, and traps.
import { cos, sin, TURN } from '@/lib/engine/angles';
import { range } from '@/lib/engine/math';
import { ENEMIES } from '@/lib/games/raycaster/content/enemies';
import type { Place } from '@/lib/games/raycaster/content/types';
import { isCharging } from '@/lib/games/raycaster/rules/attacks';
import { trapState } from '@/lib/games/raycaster/rules/hazards';
import {
  distanceBetween,
  isFree,
  PLAYER_RADIUS,
  placeFrom,
} from '@/lib/games/raycaster/rules/movement';
import type { World } from '@/lib/games/raycaster/rules/world';

/** In tiles. */
const MARGIN = 0.12;
const WAYS = range(12).map((index) => (index * TURN) / 12);

export function isDangerous({ map, state }: World, place: Place): boolean {
  const { x, y } = place;
  return (
    state.marks.some((mark) => distanceBetween(mark, place) < mark.radius + MARGIN) ||
    map.traps.some(
      (trap) =>
        Math.max(Math.abs(trap.x - x), Math.abs(trap.y - y)) < 0.5 &&
        trapState(trap, state.steps) !== 'flat',
    ) ||
    state.enemies.filter(isCharging).some((enemy) => {
      const [aheadX, aheadY] = [cos(enemy.direction), sin(enemy.direction)];
      const aside = (y - enemy.y) * aheadX - (x - enemy.x) * aheadY;
      const isAhead = (x - enemy.x) * aheadX + (y - enemy.y) * aheadY > 0;
      return isAhead && Math.abs(aside) < ENEMIES[enemy.type].radius + PLAYER_RADIUS + MARGIN;
    })
  );
}

/** The direction of the nearest safe place, if the player stands in danger and there is one. */
export function wayOutOfDanger(world: World): number | undefined {
  const { player } = world.state;
  if (!isDangerous(world, player)) {
    return undefined;
  }
  let open = WAYS;
  for (let distance = 0.3; distance < 3; distance += 0.3) {
    open = open.filter((way) => isFree(world, placeFrom(player, way, distance), PLAYER_RADIUS));
    const safe = open.find((way) => !isDangerous(world, placeFrom(player, way, distance)));
    if (safe !== undefined) {
      return safe;
    }
  }
  return undefined;
}
