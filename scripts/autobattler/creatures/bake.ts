import sharp from 'sharp';
import {
  GRID_PIXELS,
  JOINTS,
  PART_NAMES,
  PIXELS_PER_UNIT,
  type StoredRig,
  VIEW,
} from '../../../lib/games/autobattler/client/creatures/rig';
import type { CreatureId } from '../../../lib/games/autobattler/content/monsters';
import { partsOf } from './parts';
import { flatten, type Shapes } from './shapes';
import { svgOf } from './svg';

const SIDE = VIEW.size * PIXELS_PER_UNIT;

export function blank(width: number, height: number, background = '#0000') {
  return sharp({ create: { width, height, channels: 4, background } });
}

/** Cut to the grid, with a clear margin so that neighbours on the sheet do not bleed into it. */
async function render(shapes: Shapes) {
  if (flatten(shapes).length === 0) {
    return undefined;
  }
  const whole = await sharp(Buffer.from(svgOf(shapes, VIEW, SIDE)))
    .raw()
    .toBuffer();
  let [left, top, right, bottom] = [SIDE, SIDE, 0, 0];
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    if (whole[4 * pixel + 3]) {
      const [x, y] = [pixel % SIDE, Math.floor(pixel / SIDE)];
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x), Math.max(bottom, y)];
    }
  }
  const down = (pixels: number) => Math.floor((pixels - 2) / GRID_PIXELS) * GRID_PIXELS;
  const up = (pixels: number) => Math.ceil((pixels + 3) / GRID_PIXELS) * GRID_PIXELS;
  const box = {
    left: down(left),
    top: down(top),
    width: up(right) - down(left),
    height: up(bottom) - down(top),
  };
  const raw = { width: SIDE, height: SIDE, channels: 4 } as const;
  return { box, input: await sharp(whole, { raw }).extract(box).png().toBuffer() };
}

/** A creature's parts side by side in one picture, and where each belongs. */
export async function bakeCreature(kind: CreatureId) {
  const { shapes, joints, gait, face } = partsOf(kind);
  const parts = await Promise.all(PART_NAMES.map((name) => render(shapes[name])));
  const drawn = parts.filter((part) => part !== undefined);
  let width = 0;
  const row = drawn.map(({ box, input }) => {
    width += box.width;
    return { input, left: width - box.width, top: 0 };
  });
  const sheet = await blank(width, Math.max(...drawn.map(({ box }) => box.height)))
    .composite(row)
    .webp({ quality: 72, alphaQuality: 70, smartSubsample: true })
    .toBuffer();
  const rig: StoredRig = {
    gait,
    face: [Math.round(face[0]), Math.round(face[1])],
    joints: JOINTS.map(
      (joint) => joints[joint]?.slice(0, 2).map((at) => Math.round(Number(at))) ?? [],
    ),
    boxes: parts.map((part) =>
      part ? Object.values(part.box).map((pixels) => pixels / GRID_PIXELS) : [],
    ),
  };
  return { sheet, rig };
}
