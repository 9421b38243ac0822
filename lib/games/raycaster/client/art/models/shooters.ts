// The enemies that attack from afar.
import { GLOW, mixColours, PALETTE, SHEER, speckle } from '@/lib/canvas/voxels/colour';
import type { Point, Sculpture } from '@/lib/canvas/voxels/sculpture';
import {
  type ArmPoses,
  addArms,
  addClaw,
  addEyes,
  addLegs,
  addRibcage,
  addSkull,
  CLAWING,
  type Pose,
} from './figure';
import { draped, GOLD, grained, IRON, STEEL } from './paints';

// biome-ignore format: a table
const AIMING: ArmPoses = {
  none:   [[3, -12, 2], [-6, -15, 12]],
  windUp: [[6, -5, 7],  [-7, 0, 15]],
  strike: [[6, -4, 5],  [-7, 3, 12]],
  pain:   CLAWING.pain,
};

export function archer(model: Sculpture, pose: Pose): void {
  const { bone } = PALETTE;
  addLegs(model, pose, { hip: [4.5, 34, 0], radius: 2.5, paint: bone, foot: PALETTE.leather });
  addRibcage(model, [0, 35, 0]);
  model.lathe([0, 24, 0], 13, [10, 8.5, 7], (x, y, z) =>
    y < 25 + speckle(x >> 1, z >> 1) * 6 ? null : PALETTE.navy,
  );
  model.lathe([0, 35, 0], 3, [7.6, 7.6], PALETTE.leather);
  model.limb([-4, 40, -8], [6, 62, -8], 3, PALETTE.leather);
  model.limb([6, 62, -8], [9, 70, -8], 1.2, PALETTE.crimson, 2.4);
  addSkull(model, [0, 67, 1]);
  addEyes(model, [2.7, 67, 7.5], 0xff4a2a, 0.9);
  model.lathe([0, 71, 1], 9, [11.5, 7, 6.4, 5, 1.5], IRON);
  model.mirrored((side) => model.ball([side * 10, 58, 0], [4.5, 3.5, 4.5], IRON));
  addArms(model, pose, {
    shoulder: [10, 56, 0],
    radius: 2.2,
    poses: AIMING,
    sleeve: bone,
    forearm: bone,
    atHand: (hand) => model.ball(hand, 2.4, bone),
  });
  addCrossbow(model, { none: 42, windUp: 58, strike: 61, pain: 36 }[pose.action], pose);
}

function addCrossbow(model: Sculpture, y: number, { action }: Pose): void {
  model.box([0, y, 16], [2, 2, 12], grained(PALETTE.oak, 'z'));
  model.mirrored((side) => {
    model.chain(
      [
        [0, y, 27],
        [side * 9, y + 1, 25],
        [side * 17, y - 1, 19],
      ],
      1.8,
      STEEL,
      1,
    );
    model.limb(
      [side * 17, y - 1, 19],
      [0, y + 2, action === 'strike' ? 20 : 9],
      0.6,
      PALETTE.linen,
    );
  });
  if (action === 'windUp') {
    model.ball([0, y + 2, 29], 2.4, PALETTE.flame | GLOW);
  }
}

export function addFireball(model: Sculpture, [atX, atY, atZ]: Point, radius: number, seed = 0) {
  model.ball([atX, atY, atZ], radius * 1.35, (x, y, z) =>
    z < atZ && speckle(x >> 1, (y >> 1) + seed * 9, z >> 1) < 0.45
      ? PALETTE.ember | SHEER | GLOW
      : null,
  );
  model.ball([atX, atY, atZ], radius, (x, y, z) => {
    const outwards =
      Math.hypot(x - atX, y - atY) / radius + 0.3 * speckle(x >> 1, y >> 1, z + seed);
    return mixColours(0xfffbd0, PALETTE.ember, Math.min(1, outwards ** 2)) | GLOW;
  });
}

// biome-ignore format: a table
export const CONJURING: ArmPoses = {
  none:   [[4, -12, 2], [5, -12, 12]],
  windUp: [[8, 3, 5],   [1, 16, 10]],
  strike: [[2, -3, 11], [-4, -3, 23]],
  pain:   CLAWING.pain,
};

export function warlock(model: Sculpture, pose: Pose): void {
  const robe = draped(0x7440b8, GOLD, 6);
  model.mirrored((side) =>
    model.ball([side * 5, 2, 11 + side * pose.stride * 5], [3, 2.5, 5], PALETTE.black),
  );
  model.lathe([pose.lift, 2, 0], 58, [16, 13, 11, 9, 10, 11, 6], robe);
  model.limb([0, 54, 9.5], [pose.lift, 5, 14.5], 2, GOLD);
  model.lathe([0, 33, 0], 4, [10.6, 10.2], PALETTE.crimson);
  model.ball([0, 56, 0], [14, 5, 10.5], 0x3c2068);
  model.ball([0, 50, 12], 2.2, PALETTE.venom | GLOW);
  model.ball([0, 66, 1], [8.5, 9.5, 8.5], robe);
  model.chain(
    [
      [0, 70, 0],
      [0, 78, -2],
      [2, 84, -7],
    ],
    6.5,
    robe,
    1,
  );
  model.ball([0, 65, 6.5], [5.8, 6.4, 4], PALETTE.black);
  model.limb([0, 61, 9], [0, 54, 12], 2.8, 0xcfd0d8, 0.8);
  addEyes(model, [2.6, 66.5, 10.5], PALETTE.venom);
  addArms(model, pose, {
    shoulder: [11, 54, 0],
    radius: 4.6,
    poses: CONJURING,
    sleeve: robe,
    forearm: robe,
    atHand([x, y, z]) {
      addClaw(model, [x, y, z + 3], 2.6, 0xb8b0c8, 0xb8b0c8);
      if (pose.action !== 'pain') {
        addFireball(model, [x, y + 6, z + 4], pose.action === 'windUp' ? 6 : 2.5);
      }
    },
  });
}
