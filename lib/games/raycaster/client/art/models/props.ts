import {
  GLOSS,
  GLOW,
  mixColours,
  PALETTE,
  SHEER,
  shaded,
  speckle,
} from '@/lib/canvas/voxels/colour';
import { type Sculpture, VOXELS_PER_TILE } from '@/lib/canvas/voxels/sculpture';
import { TABLE_HEIGHT } from '../../../content/props';
import type { DecorativeObjectType } from '../../../content/types';
import { addRibcage, addSkull } from './figure';
import { BRASS, GOLD, grained, IRON } from './paints';

const { oak, walnut, bone } = PALETTE;

function lamp(model: Sculpture): void {
  model.lathe([0, 22, 0], 2, [3, 6], IRON);
  model.limb([0, 17, 0], [0, 23, 0], 1, IRON);
  model.lathe([0, 12, 0], 6, [11, 7, 2], BRASS);
  model.lathe([0, 2, 0], 10, [4.5, 7, 7.5], (x, y, z) => {
    const isBar = Math.abs(Math.abs(x) - Math.abs(z)) < 1;
    return isBar ? 0x6a4418 : mixColours(0xffb347, 0xfffbe6, 1 - Math.abs(y - 7) / 6) | GLOW;
  });
  model.lathe([0, 0, 0], 2.5, [1, 5.5], BRASS);
}

function vase(model: Sculpture): void {
  model.lathe([0, 0, 0], 42, [8, 6, 10, 13, 14.5, 14, 10, 5.5, 5, 8.5], (x, y, z) => {
    const zigzag = 19 + 3 * Math.sin(Math.atan2(z, x) * 8);
    if (y === 12 || y === 26 || y > 39) {
      return GOLD;
    }
    return (Math.abs(y - zigzag) < 1.6 ? PALETTE.linen : 0x3f86b0) | GLOSS;
  });
  model.mirrored((side) =>
    model.chain(
      [
        [side * 5, 36, 0],
        [side * 13, 36, 0],
        [side * 13, 26, 0],
      ],
      1.4,
      GOLD,
    ),
  );
}

function crate(model: Sculpture): void {
  model.box([0, 19, 0], [18, 18, 18], (x, y, z) =>
    shaded(oak, y % 9 === 1 && y < 36 ? 0.45 : 0.8 + 0.25 * speckle((x + z) >> 3, y)),
  );
  const batten = 0xc8955a;
  model.mirrored((a) => {
    model.mirrored((b) => {
      model.box([a * 17, 19, b * 17], [3, 19, 3], grained(batten, 'y'));
      model.box([0, 19 + a * 16.5, b * 17], [19, 2.5, 3], grained(batten, 'x'));
      model.box([b * 17, 19 + a * 16.5, 0], [3, 2.5, 19], grained(batten, 'z'));
      model.mirrored((c) => model.box([a * 18, 19 + c * 17, b * 18], [2.8, 2.6, 2.8], IRON));
    });
    model.limb([-15, 4, a * 17.5], [15, 34, a * 17.5], 2.4, batten);
    model.limb([a * 17.5, 4, -15], [a * 17.5, 34, 15], 2.4, batten);
  });
}

function bench(model: Sculpture): void {
  model.box([0, 17, 0], [31, 2, 9], grained(oak, 'x'));
  model.box([0, 7, 0], [25, 1.5, 1.5], walnut);
  for (const y of [26, 34]) {
    model.box([0, y, -8], [31, 2.8, 1.2], grained(oak, 'x'));
  }
  model.mirrored((side) => {
    model.box([side * 25, 8, 0], [2, 8, 7.5], grained(walnut, 'y'));
    model.box([side * 25, 26, -10], [2, 12, 1.4], grained(walnut, 'y'));
  });
}

function table(model: Sculpture): void {
  const top = TABLE_HEIGHT * VOXELS_PER_TILE;
  model.box([0, top - 2, 0], [31, 2, 22], grained(oak, 'x'));
  model.box([0, top - 6, 0], [26, 2.5, 17], grained(walnut, 'x'));
  model.box([0, top - 4, 0], [9, 4.6, 22.8], (x) =>
    Math.abs(x) === 7 ? PALETTE.gold : PALETTE.crimson,
  );
  model.mirrored((a) =>
    model.mirrored((b) =>
      model.lathe([a * 25, 0, b * 16], top - 4, [2.8, 1.8, 2.4, 3.6, 2, 3, 3], walnut),
    ),
  );
}

function chair(model: Sculpture): void {
  model.box([0, 16, 0], [10, 1.5, 10], grained(oak, 'z'));
  model.ball([0, 18, 1], [9, 2.5, 9], PALETTE.crimson);
  model.box([0, 40, -9], [10, 3, 1.4], grained(oak, 'x'));
  for (const x of [-4, 0, 4]) {
    model.limb([x, 17, -9], [x, 38, -9], 1, oak);
  }
  model.mirrored((side) => {
    model.limb([side * 8.5, 1, 8], [side * 8.5, 15, 8], 1.7, walnut);
    model.limb([side * 8.5, 1, -9], [side * 8.5, 44, -9], 1.7, walnut);
    model.limb([side * 8.5, 7, -9], [side * 8.5, 7, 8], 1, walnut);
  });
}

function bottleAndGlass(model: Sculpture): void {
  model.lathe([-4, 0, 0], 21, [3.6, 3.6, 3.6, 3.6, 3.2, 1.5, 1.3, 1.5], (_x, y) => {
    if (y > 17) {
      return PALETTE.crimson;
    }
    return y > 3 && y < 9 ? PALETTE.linen : 0x2a7a42 | GLOSS;
  });
  model.lathe([6, 0, 2], 12, [2.8, 0.7, 0.7, 2.4, 3.1, 3, 2.6], (_x, y) => {
    if (y > 9) {
      return PALETTE.frost | SHEER;
    }
    return (y > 5 ? PALETTE.crimson : PALETTE.frost) | GLOSS;
  });
}

/** Slumped on the floor, with its legs stretched out. */
function skeleton(model: Sculpture): void {
  addRibcage(model, [0, 0, 0]);
  addSkull(model, [2, 30, 3]);
  model.tip('x', 0.85, [0, 4, 2]);
  model.mirrored((side) => {
    const knee = side > 0 ? 11 : 3;
    model.chain(
      [
        [side * 4, 3, 3],
        [side * 9, knee, 15],
        [side * 12, 2, 28],
      ],
      1.8,
      bone,
      1.4,
    );
    model.ball([side * 9, knee, 15], 2.4, bone);
    model.ball([side * 13, 4, 29], [2, 4, 1.6], bone);
    model.chain(
      [
        [side * 9, 18, -14],
        [side * 16, 2, -11],
        [side * 23, 2, 1],
      ],
      1.5,
      bone,
      1.2,
    );
    model.ball([side * 24, 1.5, 3], [2.6, 1.4, 3], bone);
  });
}

export const PROP_MODELS: Record<DecorativeObjectType, (model: Sculpture) => void> = {
  CEILING_LIGHT: lamp,
  VASE: vase,
  CRATE: crate,
  BENCH: bench,
  TABLE: table,
  CHAIR: chair,
  WINE_BOTTLE: bottleAndGlass,
  SKELETON: skeleton,
};
