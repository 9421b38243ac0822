// The enemies that fight at close quarters.
import { GLOW, PALETTE, SHEER, shaded, speckle } from '@/lib/canvas/voxels/colour';
import type { Point, Sculpture } from '@/lib/canvas/voxels/sculpture';
import {
  type ArmPoses,
  addArms,
  addClaw,
  addEyes,
  addLegs,
  addMouth,
  CLAWING,
  type Pose,
} from './figure';
import { blotched, IRON, STEEL } from './paints';

export function zombie(model: Sculpture, pose: Pose): void {
  const skin = blotched(0x8fae6a, 0x6f8c58, 0.25);
  const shirt = (x: number, y: number, z: number) => {
    if (Math.hypot(x - 4, y - 48) < 4.5 && z > 0) {
      return y % 3 === 0 ? PALETTE.bone : PALETTE.blood;
    }
    return (y >> 2) % 2 === 0 ? 0xcfc6ae : 0x555a70;
  };
  addLegs(model, pose, {
    hip: [5, 34, 0],
    radius: 5,
    paint: blotched(0x5d4c3e, 0x453830, 0.3),
    foot: skin,
  });
  model.box([0, 46, 1], [9.5, 13, 6], shirt, 5);
  model.box([0, 35, 1], [10, 1.5, 6.5], 0xb39a62, 1.5);
  model.limb([0, 57, 2], [0, 63, 4], 3, skin);
  model.ball([0, 68, 5], [6.6, 8, 6.8], skin);
  model.ball([0, 71.5, 3.5], [7, 5.6, 7], (x, y, z) =>
    speckle(x >> 1, z >> 2) < 0.65 && (y > 73 || z < 6) ? 0x2f2a26 : null,
  );
  addEyes(model, [3, 69, 11], PALETTE.flame);
  addMouth(model, [0, 63.5, 9.8], 3.2, pose.action === 'none' ? 2 : 3);
  addArms(model, pose, {
    shoulder: [11, 55, 1],
    radius: 3.8,
    poses: CLAWING,
    sleeve: shirt,
    forearm: skin,
    atHand: (hand) => addClaw(model, hand, 3, skin, 0xb5c690),
  });
}

// biome-ignore format: a table
const POUNDING: ArmPoses = {
  none:   [[7, -15, 0], [5, -29, 9]],
  windUp: [[9, 9, 2],   [-2, 25, 4]],
  strike: [[0, -9, 15], [-11, -21, 26]],
  pain:   [[12, -5, -3], [17, 8, 3]],
};

export function monster(model: Sculpture, pose: Pose): void {
  const hide = blotched(0xb5482f, 0x963822, 0.3);
  addLegs(model, pose, {
    hip: [9, 29, -2],
    radius: 8,
    paint: blotched(0x4d2c22, 0x38201a, 0.4),
    foot: PALETTE.black,
  });
  model.ball([0, 39, 1], [14, 14, 12], (x, y, z) =>
    z > 5 && Math.abs(x) < 8 ? shaded(0xdb9a62, y % 5 === 0 || x === 0 ? 0.7 : 1) : 0xa8422b,
  );
  model.box([0, 29, 0], [14, 2.5, 11.5], PALETTE.leather, 2.5);
  model.ball([0, 29, 12], [3.5, 3.5, 1.5], STEEL);
  model.ball([0, 56, -2], [19, 13, 12], hide);
  model.mirrored((side) => {
    model.ball([side * 7.5, 53, 7], [8, 6.5, 6], hide);
    model.limb([side * 19, 63, -1], [side * 24, 74, -3], 2.6, PALETTE.bone, 0.6);
    model.chain(
      [
        [side * 6, 72, 8],
        [side * 13, 75, 9],
        [side * 14, 83, 12],
      ],
      3,
      PALETTE.bone,
      0.7,
    );
    model.limb([side * 4.5, 61, 17], [side * 5.5, 67, 19], 1.4, PALETTE.linen, 0.6);
    model.limb([side * 1, 70.5, 17], [side * 7, 73, 14.5], 1.4, 0x5e1f14);
  });
  for (const y of [44, 53, 62]) {
    model.limb([0, y, -11], [0, y + 5, -20], 3, PALETTE.bone, 0.6);
  }
  model.ball([0, 68, 9], [8.5, 8.5, 8], hide);
  model.ball([0, 62, 11], [8, 4.5, 7], hide);
  addEyes(model, [3.8, 69, 16], PALETTE.flame, 1.3);
  addMouth(model, [0, 63.5, 17], 4.5, pose.action === 'none' ? 2 : 3.5);
  addArms(model, pose, {
    shoulder: [19, 58, 0],
    radius: 7.5,
    poses: POUNDING,
    sleeve: hide,
    forearm: hide,
    atHand: (hand) => addClaw(model, hand, 5.8, hide, PALETTE.bone),
  });
}

export function ghost(model: Sculpture, pose: Pose): void {
  const isAttacking = pose.action === 'windUp' || pose.action === 'strike';
  const shroud = (x: number, y: number, z: number) => {
    const fold = Math.sin(Math.atan2(z, x) * 7 + y * 0.12 + pose.stride * 1.5 + pose.lift);
    const colour = shaded(0xb4e4f0, 0.72 + 0.14 * fold + y / 400 - Math.abs(x) / 90);
    return y < 14 + fold * 6 ? null : colour | GLOW | (y < 40 + fold * 7 ? SHEER : 0);
  };
  model.lathe([0, 8, 0], 56, [15, 14, 11, 10, 11.5, 11, 5], shroud);
  model.ball([0, 67, 1], [9, 11, 9], shroud);
  model.limb([0, 73, -2], [0, 76, -12], 5, shroud, 1);
  model.ball([0, 66, 6.5], [6.5, 8, 4.5], 0x16283c);
  model.ball([0, 66, 8], [4.8, 6.8, 4], 0xdff6f8 | GLOW);
  addEyes(model, [2.5, 68, 11.6], isAttacking ? 0xff4a4a : 0x30b8ff, 0.9);
  model.ball([0, 62, 11], [1.8, isAttacking ? 3.6 : 2.4, 1.6], PALETTE.black);
  addArms(model, pose, {
    shoulder: [10, 55, 0],
    radius: 4.5,
    poses: {
      ...CLAWING,
      none: [
        [7, -8, 4],
        [11, -5, 15],
      ],
    },
    sleeve: shroud,
    forearm: shroud,
    atHand([x, y, z]) {
      model.limb([x, y - 2, z - 4], [x, y - 19, z - 8], 3.4, shroud, 0.8);
      addClaw(model, [x, y, z + 2], 2.8, 0xdff6f8 | GLOW, 0xdff6f8 | GLOW);
    },
  });
}

export function dog(model: Sculpture, { stride, lift, action }: Pose): void {
  const fur = blotched(0x544a48, 0x403738, 0.35);
  const tan = 0xb87a44;
  const head = { none: 40, windUp: 50, strike: 47, pain: 42 }[action];
  const gape = action === 'none' ? 3.5 : 7;
  model.limb([0, 26, -15], [0, 28, 9], 7, fur, 9.5);
  model.ball([0, 25, 14], [6, 7, 5.5], tan);
  model.chain(
    [
      [0, 29, -20],
      [stride * 3, 33, -28],
      [stride * 6, 41, -31],
    ],
    2.4,
    fur,
    0.9,
  );
  model.limb([0, 30, 12], [0, head, 20], 6.5, fur, 5.5);
  model.ball([0, head - 3, 16.5], [8, 8, 2.2], PALETTE.crimson);
  model.ball([0, head + 2, 22], [7, 6.5, 7], fur);
  model.limb([0, head, 26], [0, head, 34], 3.8, tan, 2.8);
  model.ball([0, head + 1.5, 36], 1.9, PALETTE.black);
  model.limb([0, head - 3, 25], [0, head - gape - 2, 32], 3, PALETTE.blood, 2);
  addEyes(model, [3.6, head + 4.5, 27.5], 0xff4020);
  model.mirrored((side) => {
    model.limb([side * 4.5, head + 6, 20], [side * 7, head + 15, 18], 2.6, fur, 0.6);
    model.limb([side * 2.4, head - 2, 34], [side * 2.4, head - 5, 34.5], 0.9, PALETTE.linen, 0.6);
    model.limb([side * 7, head - 3, 17], [side * 11.5, head - 3, 17], 1.4, IRON, 0.6);
    for (const end of [-1, 1]) {
      const raised =
        action !== 'none' && action !== 'pain' && end > 0 ? 17 : Math.max(0, side * end * lift) * 5;
      const z = end * 13 - 2;
      const paw: Point = [side * 7, 2 + raised, z + side * end * stride * 9 + raised];
      model.limb([side * 6, 25, z], [side * 7, 13 + raised, (z + paw[2]) / 2 - 2], 4.6, fur, 2.4);
      model.limb([side * 7, 13 + raised, (z + paw[2]) / 2 - 2], paw, 2.2, tan, 2.5);
    }
  });
}
