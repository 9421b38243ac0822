// Warnings on the floor: circles that will erupt, the lane of a charge, and the plates of traps.
import { toPixel } from '@/lib/canvas/voxels/colour';
import { range } from '@/lib/engine/math';
import type { Place } from '../../content/types';
import { isCharging } from '../../rules/attacks';
import { trapState } from '../../rules/hazards';
import { placeFrom } from '../../rules/movement';
import type { World } from '../../rules/world';
import { ELEMENT_COLOURS } from '../art/models/hazards';
import { type Camera, type Frame, OPAQUE } from './frame';

/** In tiles. */
const RIM = 0.07;
const NEAREST = 0.3;
const FARTHEST = 14;
const LANE = { length: 9, gap: 0.8, radius: 0.22 };
const PLATE_RADIUS = 0.46;

const DANGER = toPixel(0xff3020);
const PLATE = toPixel(0x0c0a10);
const PLATE_RIM = toPixel(0xa08040);

/** Call after the scenery and before the sprites. */
export function drawFloorMarks(world: World, frame: Frame, camera: Camera): void {
  const { marks, enemies, steps } = world.state;
  const disc = (at: Place, radius: number, pixel: number, inner = 0) =>
    tintRing(frame, camera, at, radius, inner, pixel);

  for (const trap of world.map.traps) {
    disc(trap, PLATE_RADIUS - RIM, PLATE);
    disc(
      trap,
      PLATE_RADIUS,
      trapState(trap, steps) === 'flat' ? PLATE_RIM : DANGER,
      PLATE_RADIUS - RIM,
    );
  }
  for (const mark of marks) {
    const pixel = toPixel(ELEMENT_COLOURS[mark.element]);
    // It fills from the middle, and erupts when it is full.
    disc(mark, mark.radius * (1 - mark.fuse / mark.warning), pixel);
    disc(mark, mark.radius, pixel);
    disc(mark, mark.radius, DANGER, mark.radius - RIM);
  }
  for (const enemy of enemies.filter(isCharging)) {
    for (const index of range(Math.floor(LANE.length / LANE.gap))) {
      const dot = placeFrom(enemy, enemy.direction, (index + ((steps / 12) % 1)) * LANE.gap);
      if (world.canSee(enemy, dot)) {
        disc(dot, LANE.radius, DANGER);
      }
    }
  }
}

/** Mixes a colour half and half into the floor between two circles, where no wall hides it. */
function tintRing(
  frame: Frame,
  camera: Camera,
  at: Place,
  radius: number,
  inner: number,
  pixel: number,
): void {
  const { pixels, width, height, focal, depths } = frame;
  const depth = (at.x - camera.x) * camera.aheadX + (at.y - camera.y) * camera.aheadY;
  const aside = (at.y - camera.y) * camera.aheadX - (at.x - camera.x) * camera.aheadY;
  if (depth + radius < NEAREST || depth > FARTHEST) {
    return;
  }
  const half = (pixel >> 1) & 0x7f7f7f;
  const rowAt = (distance: number) => (focal / Math.max(NEAREST, distance) - 1) / 2;
  const end = Math.min(height / 2, rowAt(depth - radius));

  for (let row = Math.max(0, Math.ceil(rowAt(depth + radius))); row < end; row++) {
    const distance = focal / (2 * row + 1);
    const reachOf = (size: number) =>
      (Math.sqrt(Math.max(0, size ** 2 - (distance - depth) ** 2)) * focal) / distance;
    const [middle, outer, hole] = [
      width / 2 + (aside * focal) / distance,
      reachOf(radius),
      reachOf(inner),
    ];
    const start = ((height >> 1) + row) * width;
    for (const [from, to] of [
      [middle - outer, middle - hole],
      [middle + hole, middle + outer],
    ] as const) {
      for (let x = Math.max(0, Math.ceil(from)); x < to && x < width; x++) {
        if (distance < (depths[x] ?? 0)) {
          pixels[start + x] = ((((pixels[start + x] ?? 0) >> 1) & 0x7f7f7f) + half) | OPAQUE;
        }
      }
    }
  }
}
