import { type Colour, GLOSS, GLOW, PALETTE, shaded, speckle } from '@/lib/canvas/voxels/colour';
import type { Sculpture } from '@/lib/canvas/voxels/sculpture';
import type { ItemType } from '../../../content/types';
import { BRASS, GOLD, IRON } from './paints';

function potion(model: Sculpture): void {
  model.ball([0, 8, 0], 8, (x, y) => {
    const isHeart = Math.hypot(Math.abs(x) - 1.5, y - 9) < 2 || (y < 9 && Math.abs(x) < y - 4.5);
    return isHeart ? PALETTE.linen | GLOW : 0xf0304a | GLOSS;
  });
  model.lathe([0, 14, 0], 7, [3.4, 2.4, 2.4, 3.6], PALETTE.frost | GLOSS);
  model.lathe([0, 21, 0], 3, [2, 2.4], PALETTE.oak);
}

function medicineChest(model: Sculpture): void {
  const paint = (x: number, y: number) => {
    const [across, up] = [Math.abs(x), Math.abs(y - 10)];
    return Math.min(across, up) <= 2 && Math.max(across, up) <= 6 ? 0x22c060 | GLOW : PALETTE.linen;
  };
  model.box([0, 10, 0], [15, 10, 7], paint, 2.5);
  model.chain(
    [
      [-6, 20, 0],
      [-5, 24, 0],
      [5, 24, 0],
      [6, 20, 0],
    ],
    1.3,
    PALETTE.leather,
  );
  model.mirrored((side) => model.box([side * 11, 10, 0], [1.4, 10.6, 7.6], PALETTE.leather));
}

function treasure(model: Sculpture): void {
  model.ball([0, 0, 0], [17, 6, 12], (x, y, z) =>
    y < 0 ? null : shaded(PALETTE.gold, 0.7 + 0.5 * speckle(x >> 1, y, z >> 1)) | GLOSS,
  );
  model.lathe([0, 4, 0], 23, [6, 2, 1.6, 3, 1.8, 6, 7.5, 8, 8.5], GOLD);
  model.ball([0, 21, 7], 2.2, 0xff3a5a | GLOW);
  model.ball([10, 5, 6], 2.4, 0x40d8ff | GLOW);
}

function ammunition(model: Sculpture): void {
  model.box([0, 6, 0], [13, 6, 7], (x, y) =>
    y > 4 && y < 8 && Math.abs(x) < 9 ? PALETTE.flame : 0x66783c,
  );
  model.box([0, 11, 0], [13.6, 1, 7.6], IRON);
  for (const x of [-9, -3, 3, 9]) {
    model.lathe([x, 11, 2], 12, [2.2, 2.2, 2.2, 2, 0.7], (_x, y) =>
      y > 18 ? PALETTE.copper | GLOSS : BRASS,
    );
  }
}

/** The bows differ in shape as well: a ring for gold, a diamond for silver. */
function key(model: Sculpture, colour: Colour, corners: number): void {
  const bow = Array.from({ length: corners + 1 }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    return [Math.sin(angle) * 7, 27 + Math.cos(angle) * 7, 0] as const;
  });
  const paint = (x: number, y: number) =>
    shaded(colour, 0.95 + 0.2 * Math.sin((y - x) / 2.5)) | GLOW;
  model.chain(bow, 1.9, paint);
  model.limb([0, 1, 0], [0, 20, 0], 1.8, paint);
  for (const y of [3, 8]) {
    model.box([4, y, 0], [4, 1.4, 1.2], paint);
  }
}

export const ITEM_MODELS: Record<Exclude<ItemType, ItemType.WEAPON>, (model: Sculpture) => void> = {
  HEALTH_SMALL: potion,
  HEALTH_LARGE: medicineChest,
  TREASURE: treasure,
  AMMO: ammunition,
  GOLD_KEY: (model) => key(model, PALETTE.gold, 10),
  SILVER_KEY: (model) => key(model, 0xc8dcf0, 4),
};
