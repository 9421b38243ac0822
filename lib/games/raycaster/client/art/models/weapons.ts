// Weapons point along z, with the grip at the origin. Their voxels are about 3 mm.

import { GLOSS, GLOW, PALETTE, shaded } from '@/lib/canvas/voxels/colour';
import type { Point, Sculpture } from '@/lib/canvas/voxels/sculpture';
import type { WeaponType } from '../../../content/types';
import { BRASS, GUNMETAL, grained, IRON, STEEL } from './paints';

export interface WeaponModel {
  /** `phase` is 0 at rest, and 1 or 2 while it works. */
  build(model: Sculpture, phase: number): void;
  /** Where the grip is from the eye, with z ahead. */
  readonly held: Point;
  readonly muzzle?: Point;
  /** Where the left hand holds it. */
  readonly support?: Point;
}

const WOOD = grained(0x96562a, 'z');
const BLUED = 0x5b6479 | GLOSS;
const SIGHT = PALETTE.venom | GLOW;

function addGrip(model: Sculpture): void {
  model.limb([0, 10, 1], [0, -14, -5], 6, (x, y, z) =>
    shaded(PALETTE.walnut, (x + y + z) & 2 ? 1 : 0.8),
  );
  model.chain(
    [
      [0, 10, 19],
      [0, 1, 17],
      [0, 0, 5],
    ],
    1.3,
    GUNMETAL,
  );
}

function addSights(model: Sculpture, y: number, rear: number, front: number): void {
  model.mirrored((side) => {
    model.box([side * 3, y + 1.5, rear], [1.5, 2.2, 1.5], GUNMETAL, 0.5);
    model.ball([side * 3, y + 2, rear - 1.6], 0.9, SIGHT);
  });
  model.box([0, y + 1, front], [1, 3.4, 2], GUNMETAL, 0.5);
  model.ball([0, y + 3.4, front - 2], 1.1, SIGHT);
}

function knife(model: Sculpture): void {
  model.limb([0, -14, -3], [0, 13, 1], 5, (_x, y) =>
    shaded(PALETTE.leather, y % 4 === 0 ? 0.6 : 1.2),
  );
  model.ball([0, -18, -3], 5.5, BRASS);
  model.box([0, 17, 1], [14, 2.2, 4], BRASS, 2);
  model.box([0, 48, 1], [6.5, 30, 1.4], (x, y) => {
    const edge = -6.5 + Math.max(0, y - 56) ** 2 / 38;
    if (x < edge || (x > 4 && y < 42 && y % 4 < 2)) {
      return null;
    }
    return x < edge + 3.5
      ? 0xf4f8ff
      : shaded(PALETTE.steel, x === 2 && y < 60 ? 0.55 : 0.85 + y / 300) | GLOSS;
  });
  model.tip('x', -0.45);
  model.tip('z', -0.3);
}

function pistol(model: Sculpture, phase: number): void {
  const back = phase === 1 ? 11 : 0;
  addGrip(model);
  model.box([0, 12, 19], [5, 3, 28], GUNMETAL, 2);
  model.limb([0, 19, 20], [0, 19, 53], 3, IRON);
  model.box(
    [0, 19.5, 20 - back],
    [5.6, 5.5, 32],
    (_x, y, z) => {
      const isGroove = z + back < 4 && z % 3 === 0 && y < 23;
      const isPort = z + back > 16 && z + back < 28 && y > 21;
      return isGroove || isPort ? GUNMETAL : 0x8d97ab | GLOSS;
    },
    2.4,
  );
  model.limb([0, 15, -11], [0, 21, -16 - back / 2], 1.8, GUNMETAL);
  addSights(model, 25, -8 - back, 48 - back);
}

function machinePistol(model: Sculpture, phase: number): void {
  addGrip(model);
  model.box([0, 18, 14], [6.5, 8, 30], (_x, y) => (y === 17 ? PALETTE.black : BLUED), 3.5);
  model.limb([0, 20, 44], [0, 20, 80], 6, (x, y, z) =>
    z % 8 < 4 && (Math.abs(y - 21) < 2 || Math.abs(x) < 2) ? PALETTE.black : IRON,
  );
  model.limb([0, 20, 80], [0, 20, 93], 2.8, STEEL);
  model.box([0, -10, 36], [3.5, 22, 5.5], (_x, _y, z) => (z === 36 ? PALETTE.black : IRON));
  model.limb([0, 22, phase === 1 ? 4 : 24], [12, 23, phase === 1 ? 4 : 24], 2, STEEL);
  model.box([0, 18, -15], [7, 8.5, 2], GUNMETAL, 2);
  addSights(model, 26, -6, 80);
}

function chainsaw(model: Sculpture, phase: number): void {
  model.limb([0, -10, -4], [0, 14, 4], 5, PALETTE.black);
  model.box(
    [0, 8, 30],
    [15, 15, 24],
    (x, y, z) => {
      const isVent = y > 2 && y < 17 && y % 4 < 2 && (z < 10 ? Math.abs(x) < 9 : z > 18 && z < 42);
      return isVent || y < -2 ? PALETTE.black : 0xe8641c | GLOSS;
    },
    7,
  );
  model.box([0, 23, 28], [9, 3, 14], GUNMETAL, 3);
  model.lathe([8, 22, 13], 5, [3.5, 3.5], BRASS);
  model.chain(
    [
      [15, -2, 46],
      [24, 14, 46],
      [19, 35, 46],
      [-14, 35, 46],
      [-16, 14, 46],
    ],
    2.6,
    GUNMETAL,
  );
  model.box(
    [0, 12, 102],
    [2, 11, 54],
    (_x, y) => (Math.abs(y - 12) > 7 ? IRON : 0xd0d8e4 | GLOSS),
    2,
  );
  for (let z = 54 + phase * 3; z < 156; z += 9) {
    model.mirrored((side) =>
      model.limb([0, 12 + side * 11, z], [0, 12 + side * 16, z + 3], 2.4, STEEL, 0.7),
    );
  }
  model.tip('x', 0.16);
}

function assaultRifle(model: Sculpture, phase: number): void {
  addGrip(model);
  model.box([0, 14, -30], [5, 8, 18], WOOD, 4);
  model.box(
    [0, 18, 16],
    [6, 9, 31],
    (_x, y, z) => (y === 19 || z % 22 === 0 ? PALETTE.black : BLUED),
    3,
  );
  model.chain(
    [
      [0, 8, 33],
      [0, -10, 36],
      [0, -26, 46],
    ],
    5.5,
    (_x, y) => (y % 5 === 0 ? PALETTE.black : IRON),
  );
  model.box([0, 18, 68], [7, 8, 22], WOOD, 5);
  model.box([0, 18, 90], [7.4, 8.4, 2], BRASS, 2);
  model.limb([0, 24, 88], [0, 24, 112], 2.4, IRON);
  model.limb([0, 18, 88], [0, 18, 134], 2.8, GUNMETAL);
  model.limb([0, 18, 132], [0, 18, 140], 4, STEEL);
  model.limb([0, 23, phase === 1 ? 14 : 32], [10, 23, phase === 1 ? 14 : 32], 1.8, STEEL);
  model.box([0, 23, 124], [1.5, 5, 2.5], GUNMETAL);
  addSights(model, 27, 2, 124);
}

function heavyGun(model: Sculpture, phase: number): void {
  addGrip(model);
  model.box(
    [0, 16, 22],
    [15, 14, 26],
    (_x, y, z) => {
      const isStripe = z > 30 && z < 42;
      return isStripe && (y + z) % 8 < 4
        ? PALETTE.gold
        : shaded(0x5c6a48, isStripe ? 0.3 : 1) | GLOSS;
    },
    6,
  );
  model.chain(
    [
      [0, 29, 4],
      [0, 39, 10],
      [0, 39, 28],
      [0, 29, 34],
    ],
    2.4,
    GUNMETAL,
  );
  for (let barrel = 0; barrel < 6; barrel++) {
    const angle = ((barrel + phase / 3) * Math.PI) / 3;
    const [x, y] = [Math.cos(angle) * 9, 18 + Math.sin(angle) * 9];
    model.limb([x, y, 46], [x, y, 140], 3.2, barrel % 2 === 0 ? STEEL : BLUED);
  }
  for (const z of [56, 96, 130]) {
    model.ball([0, 18, z], [14.5, 14.5, 4.5], z === 56 ? BRASS : GUNMETAL);
  }
  for (let round = 0; round < 9; round++) {
    const along = round + phase / 3;
    const [x, y] = [16 + 16 * Math.sin(along / 5), 24 - along ** 1.7];
    model.limb([x, y, 10], [x, y, 28], 2.5, BRASS, 1.4);
  }
}

function shotgun(model: Sculpture, phase: number): void {
  addGrip(model);
  model.box([0, 12, -22], [5.5, 8, 20], WOOD, 4);
  model.box([0, 17, 12], [9.5, 8, 16], (x, y, z) => ((x + y + z) % 7 === 0 ? BRASS : STEEL), 3);
  model.box([0, 12, 56], [9, 6, 26], WOOD, 5);
  model.mirrored((side) => {
    model.limb([side * 5, 20, 26], [side * 5, 20, 118], 5, BLUED);
    model.limb(
      [side * 5, 23, 0],
      [side * 6, phase === 0 ? 32 : 28, phase === 0 ? -7 : 5],
      1.9,
      GUNMETAL,
    );
  });
  model.box([0, 24, 72], [1.4, 1.4, 44], GUNMETAL, 0.5);
  model.ball([0, 27, 112], 1.6, SIGHT);
}

function crossbow(model: Sculpture, phase: number): void {
  addGrip(model);
  model.box([0, 15, 34], [5, 6, 62], WOOD, 3);
  model.box([0, 16, 92], [8, 7.5, 5], BRASS, 2);
  const [tipX, tipZ] = phase === 0 ? [54, 66] : [60, 82];
  model.mirrored((side) => {
    model.chain(
      [
        [0, 19, 94],
        [side * 30, 21, 90],
        [side * tipX, 23, tipZ],
      ],
      4,
      STEEL,
      2,
    );
    model.limb([side * tipX, 23, tipZ], [0, 23, [14, 80, 50][phase] ?? 0], 0.9, PALETTE.linen);
    if (phase === 0) {
      model.limb([0, 24, 30], [side * 6, 28, 18], 1.6, PALETTE.crimson);
    }
  });
  if (phase === 0) {
    model.limb([0, 23, 16], [0, 23, 108], 1.6, PALETTE.oak);
    model.limb([0, 23, 108], [0, 23, 124], 4, PALETTE.frost | GLOW, 0.7);
  }
}

/** A box of four tubes, whose rockets show their tails. */
function launcher(model: Sculpture, phase: number): void {
  addGrip(model);
  model.box(
    [0, 26, 56],
    [16, 15, 56],
    (_x, y, z) => {
      if (z > 78 && z < 96) {
        return (y + z) % 10 < 5 ? PALETTE.gold : PALETTE.black;
      }
      return z % 26 === 13 || y === 26 ? GUNMETAL : 0x8a3428 | GLOSS;
    },
    4,
  );
  for (const z of [2, 108]) {
    model.box([0, 26, z], [17.5, 16.5, 3], IRON, 2);
  }
  model.mirrored((side) =>
    model.mirrored((level) => {
      const isSpent = phase > 0 && side + level === 2;
      model.ball([side * 8, 26 + level * 7.5, -1], [6, 6, 1.5], PALETTE.black);
      model.ball(
        [side * 8, 26 + level * 7.5, -2],
        [3.4, 3.4, 2],
        isSpent ? PALETTE.ember | GLOW : BRASS,
      );
    }),
  );
  model.limb([0, 12, 62], [0, -10, 60], 4.5, PALETTE.walnut);
  addSights(model, 42, 16, 100);
}

export const WEAPON_MODELS: Record<WeaponType, WeaponModel> = {
  KNIFE: { build: knife, held: [50, -58, 160] },
  PISTOL: { build: pistol, held: [32, -50, 122], muzzle: [0, 19, 60] },
  MACHINE_PISTOL: {
    build: machinePistol,
    held: [42, -54, 120],
    muzzle: [0, 20, 98],
    support: [0, -4, 36],
  },
  CHAINSAW: { build: chainsaw, held: [58, -68, 135], support: [20, 31, 42] },
  ASSAULT_RIFLE: {
    build: assaultRifle,
    held: [44, -52, 108],
    muzzle: [0, 18, 146],
    support: [2, 8, 70],
  },
  HEAVY_MG: { build: heavyGun, held: [50, -62, 120], muzzle: [0, 18, 146] },
  SHOTGUN: { build: shotgun, held: [40, -52, 112], muzzle: [0, 20, 126], support: [2, 4, 58] },
  CROSSBOW: { build: crossbow, held: [30, -56, 118], support: [2, 5, 54] },
  LAUNCHER: { build: launcher, held: [56, -66, 126], muzzle: [0, 25, 134], support: [0, -2, 60] },
};

/** A gloved fist around `at`, on an arm that comes from below. `side` is 1 for the left one. */
export function addHand(model: Sculpture, [x, y, z]: Point, side: number): void {
  const glove = 0x7a5236;
  const sleeve = (_x: number, atY: number, atZ: number) =>
    shaded(0x3c5a70, 0.9 + 0.15 * Math.sin((atY + atZ) / 3));
  model.ball([x + side * 3, y - 2, z - 5], [9.5, 12, 11], glove);
  for (let finger = 0; finger < 4; finger++) {
    const level = y + 6 - finger * 5.4;
    model.chain(
      [
        [x + side * 9, level, z],
        [x + side * 3, level, z + 8],
        [x - side * 7, level, z + 4],
      ],
      3.1,
      PALETTE.skin,
    );
  }
  model.limb([x - side * 3, y + 3, z - 10], [x - side * 8, y + 8, z - 2], 4.6, glove, 3.8);
  model.limb([x - side * 8, y + 8, z - 2], [x - side * 8, y + 9, z + 10], 3.5, PALETTE.skin, 3);
  model.limb([x + side * 4, y - 7, z - 11], [x + side * 10, y - 16, z - 23], 8, PALETTE.skin);
  model.limb([x + side * 12, y - 19, z - 27], [x + side * 36, y - 52, z - 58], 11, sleeve, 14);
}
