import {
  GLOSS,
  GLOW,
  mixColours,
  PALETTE,
  SHEER,
  shaded,
  speckle,
} from '@/lib/canvas/voxels/colour';
import type { Point, Sculpture } from '@/lib/canvas/voxels/sculpture';
import { addArms, addClaw, addEyes, addLegs, CLAWING, type Pose } from './figure';
import { draped, GOLD, GUNMETAL, IRON, STEEL } from './paints';
import { addFireball, CONJURING } from './shooters';

/** The Sump Toad. Its throat swells before it attacks. */
export function toad(model: Sculpture, { stride, lift, action }: Pose): void {
  const warts = (x: number, y: number, z: number) => {
    const spot = speckle(x >> 2, y >> 2, z >> 2);
    return spot < 0.07 ? PALETTE.venom | GLOW : shaded(0x5f8a34, 0.7 + 0.45 * spot) | GLOSS;
  };
  const hop = Math.abs(lift) * 3 + lift;
  const gape = { none: 1.5, windUp: 2, strike: 11, pain: 7 }[action];
  const throat = action === 'windUp' ? 23 : 15;
  model.ball([0, 32 + hop, -6], [38, 29, 30], warts);
  model.ball([0, 27 + hop, 9], [28, 23, 18], (_x, y) => shaded(0xd8d08a, y % 6 === 0 ? 0.75 : 1));
  model.ball([0, 57 + hop, 8], [30, 16, 23], warts);
  model.ball(
    [0, 42 + hop, 17],
    [throat + 4, throat * 0.7, throat],
    action === 'windUp' ? 0xd0f060 | GLOW : 0xe4dc9a,
  );
  model.ball([0, 55 + hop, 19], [25, gape, 14], 0x4a0f1c);
  if (gape > 5) {
    model.limb([0, 52, 26], [0, 44, 40], 6, 0xe0607a | GLOSS, 4);
  }
  model.lathe([0, 71 + hop, 2], 5, [9, 10], GOLD);
  for (let spike = 0; spike < 6; spike++) {
    const [x, z] = [Math.sin((spike * Math.PI) / 3), Math.cos((spike * Math.PI) / 3)];
    model.limb([x * 8.5, 75 + hop, 2 + z * 8.5], [x * 11, 85 + hop, 2 + z * 11], 2.2, GOLD, 0.7);
  }
  model.mirrored((side) => {
    model.ball([side * 19, 71 + hop, 14], 10, warts);
    model.ball([side * 20, 72 + hop, 19], 7, (_x, y) =>
      Math.abs(y - 72 - hop) < 1.6
        ? PALETTE.black
        : (action === 'none' ? 0xffb020 : 0xff4a20) | GLOW,
    );
    model.ball([side * 4, 63 + hop, 29], 1.4, PALETTE.black);
    model.ball([side * 36, 18, -10], [12, 18, 19], warts);
    const foot: Point = [side * 31, 4, 25 + side * stride * 7];
    model.chain([[side * 28, 40 + hop, 10], [side * 38, 22, 16], foot], 7.5, warts, 4.5);
    model.lathe([side * 33, 9, foot[2] - 2], 4, [7, 7], IRON);
    for (const toe of [-1, 0, 1]) {
      model.limb(foot, [foot[0] + toe * 9, 2, foot[2] + 11], 2.8, 0x86a848, 2);
    }
  });
}

/** The Frost Queen, who glides. */
export function queen(model: Sculpture, pose: Pose): void {
  const isCasting = pose.action === 'windUp' || pose.action === 'strike';
  const ice = (x: number, y: number, z: number) =>
    shaded(PALETTE.frost, 0.75 + 0.3 * speckle(x >> 1, y >> 3, z >> 1)) | GLOW;
  const gown = draped(0x3556b0, PALETTE.linen, 7);
  const skin = 0xcfe2f0;
  model.ball([0, 34, -11], [25, 32, 5], draped(0x1d2a66, PALETTE.linen, 8));
  model.lathe([pose.lift, 2, 0], 42, [27, 23, 18, 13, 7], gown);
  model.limb([0, 42, 6], [pose.lift, 6, 22], 2, PALETTE.linen, 6);
  model.lathe([0, 42, 0], 18, [6.5, 8, 11, 9], 0xdbeaff | GLOSS);
  model.ball([0, 53, 10], 2.8, 0x40d8ff | GLOW);
  for (let spike = -4; spike <= 4; spike++) {
    const [x, y] = [Math.sin(spike * 0.36), Math.cos(spike * 0.36)];
    model.limb([x * 8, 57, -7], [x * 33, 58 + y * 24, -11], 3, ice, 0.6);
    model.limb([x * 26, 3, y * 24 - 2], [x * 33, 17, y * 30 - 2], 3, ice, 0.6);
  }
  model.ball([0, 65, -3], [9, 13, 7], PALETTE.linen);
  model.ball([0, 68, 2], [6, 7.5, 6], skin);
  addEyes(model, [2.6, 69, 7.6], isCasting ? 0xffffff : 0x30b8ff, 1);
  model.ball([0, 64, 7], [2, isCasting ? 1.6 : 0.8, 1], PALETTE.navy);
  for (let spike = -2; spike <= 2; spike++) {
    model.limb(
      [spike * 2.8, 74, 4],
      [spike * 5, 92 - Math.abs(spike) * 4, 3],
      1.9,
      0x7fd8ff | GLOW,
      0.6,
    );
  }
  addArms(model, pose, {
    shoulder: [11, 57, 0],
    radius: 3.2,
    poses: {
      ...CLAWING,
      none: [
        [7, -10, 2],
        [15, -14, 9],
      ],
      windUp: [
        [11, 3, 4],
        [21, 14, 8],
      ],
      strike: [
        [7, -3, 11],
        [9, -3, 24],
      ],
    },
    sleeve: gown,
    forearm: skin,
    atHand([x, y, z]) {
      addClaw(model, [x, y, z], 2.4, skin, ice);
      model.ball([x, y + 8, z + 3], isCasting ? 8 : 3, 0xbff4ff | GLOW | SHEER);
      model.ball([x, y + 8, z + 8], isCasting ? 4 : 1.5, 0xffffff | GLOW);
    },
  });
}

/** The Iron King: a furnace in a suit of armour. */
export function king(model: Sculpture, pose: Pose): void {
  const plates = (_x: number, y: number) => (y % 7 === 0 ? GUNMETAL : 0x6d7488 | GLOSS);
  model.ball([0, 38, -14], [25, 36, 6], draped(PALETTE.crimson, PALETTE.linen, 7));
  addLegs(model, pose, { hip: [10, 32, 0], radius: 8.5, paint: plates, foot: GUNMETAL });
  model.lathe([0, 24, 0], 14, [19, 16, 14], (_x, y) => (y < 27 ? GOLD : plates(0, y)));
  model.ball([0, 53, 0], [20, 18, 14], 0x596074 | GLOSS);
  model.ball([0, 50, 10], [11, 11, 5], GOLD);
  model.ball([0, 50, 12], [8.5, 8.5, 4.5], (x, y) =>
    x % 4 === 0 ? PALETTE.black : mixColours(PALETTE.flame, PALETTE.ember, (y - 41) / 18) | GLOW,
  );
  model.box([0, 74, 3], [8, 9, 8], IRON, 4);
  model.box([0, 75, 10.5], [6.5, 1.8, 1], PALETTE.black);
  model.box([0, 70, 10.5], [1.4, 4, 1], PALETTE.black);
  addEyes(model, [3.6, 75, 11.6], 0xff3a1a, 1.4);
  model.lathe([0, 80, 3], 4, [9.5, 10], GOLD);
  for (let spike = 0; spike < 8; spike++) {
    const [x, z] = [Math.sin((spike * Math.PI) / 4), Math.cos((spike * Math.PI) / 4)];
    model.limb([x * 8.5, 83, 3 + z * 8.5], [x * 11, 91, 3 + z * 11], 2, GOLD, 0.6);
  }
  model.mirrored((side) => {
    model.ball([side * 23, 65, 0], [11, 8, 11], (_x, y) => (y < 63 ? GOLD : IRON));
    model.limb([side * 25, 70, 0], [side * 32, 82, 0], 3, STEEL, 0.6);
  });
  addArms(model, pose, {
    shoulder: [23, 60, 0],
    radius: 7,
    poses: {
      ...CONJURING,
      none: [
        [6, -14, 0],
        [7, -23, 11],
      ],
      windUp: [
        [13, 0, 5],
        [15, 14, 11],
      ],
    },
    sleeve: GUNMETAL,
    forearm: plates,
    atHand([x, y, z]) {
      addClaw(model, [x, y, z], 6, IRON, GOLD);
      if (pose.action === 'windUp' || pose.action === 'strike') {
        addFireball(model, [x, y + 6, z + 8], 8);
      }
    },
  });
}
