// The enemies that have to be outmanoeuvred.
import { GLOSS, GLOW, PALETTE, SHEER, shaded, speckle } from '@/lib/canvas/voxels/colour';
import type { Point, Sculpture } from '@/lib/canvas/voxels/sculpture';
import { addArms, addClaw, addEyes, addLegs, addSkull, CLAWING, type Pose } from './figure';
import { blotched, draped, GOLD, GUNMETAL, grained, IRON, STEEL } from './paints';

export function boar(model: Sculpture, { stride, lift, action }: Pose): void {
  const hide = blotched(0x7a4a34, 0x5c3626, 0.35);
  const isRoused = action === 'windUp' || action === 'strike';
  const head = { none: 38, windUp: 33, strike: 35, pain: 46 }[action];
  model.limb([0, 33, -20], [0, 38, 6], 14, hide, 20);
  for (let z = -22; z < 20; z += 6) {
    const back = 55 - Math.abs(z - 6) * 0.35;
    model.limb(
      [0, back, z],
      [0, back + (isRoused ? 16 : 9), z - 4],
      3.4,
      isRoused ? PALETTE.ember | GLOW : 0x2b1c18,
      0.7,
    );
  }
  model.ball([0, head, 23], [14, 14, 13], hide);
  model.limb([0, head - 2, 30], [0, head - 6, 40], 8.5, hide, 6.5);
  model.ball([0, head - 6, 45], [6.5, 5.5, 2.5], 0xd98c84);
  model.ball([0, head + 8, 30], [7, 7, 5], IRON);
  addEyes(model, [8, head + 4, 33], isRoused ? 0xff2a1a : PALETTE.flame, isRoused ? 2.2 : 1.5);
  model.mirrored((side) => {
    model.ball([side * 2.6, head - 6, 47], 1.5, PALETTE.black);
    model.chain(
      [
        [side * 7, head - 9, 37],
        [side * 16, head - 5, 43],
        [side * 17, head + 10, 46],
      ],
      3.2,
      PALETTE.linen,
      0.8,
    );
    model.limb([side * 10, head + 9, 20], [side * 18, head + 20, 17], 4.5, hide, 0.8);
    for (const end of [-1, 1]) {
      const paws = action === 'windUp' && end > 0 && side > 0;
      const raised = paws ? 10 : Math.max(0, side * end * lift) * 5;
      const hoof: Point = [side * 12, 3 + raised, end * 15 - 5 + side * end * stride * 8];
      model.limb([side * 11, 28, end * 15 - 5], hoof, 7, hide, 3.4);
      model.ball(hoof, [4.2, 3, 4.6], PALETTE.black);
    }
  });
}

/** The shield stands before it unless it attacks or reels, as the rules have it. */
export function knight(model: Sculpture, pose: Pose): void {
  const isGuarding = pose.action === 'none';
  const mail = (x: number, y: number, z: number) =>
    shaded(0x8a93a8, (x + y + z) & 1 ? 1 : 0.8) | GLOSS;
  addLegs(model, pose, { hip: [6, 34, 0], radius: 5.5, paint: STEEL, foot: GUNMETAL });
  model.lathe([0, 22, 0], 38, [12.5, 10.5, 10, 12, 11], (x, y, z) =>
    z > 4 && Math.abs(x) < 3 && y > 40 && y < 52 ? PALETTE.flame | GLOW : PALETTE.navy,
  );
  model.lathe([0, 35, 0], 3, [11, 11], PALETTE.leather);
  model.lathe([0, 61, 1], 18, [8, 8.5, 8.5, 8, 5], STEEL);
  model.box([0, 71, 9], [6, 1.5, 1], PALETTE.black);
  addEyes(model, [3, 71, 9.8], 0x50d0ff, 1);
  model.chain(
    [
      [0, 79, 2],
      [0, 87, -3],
      [0, 82, -13],
    ],
    3.4,
    PALETTE.crimson,
    1.5,
  );
  model.mirrored((side) => model.ball([side * 13, 58, 0], [7, 5.5, 7], STEEL));
  addArms(model, pose, {
    shoulder: [13, 55, 0],
    radius: 4,
    poses: {
      ...CLAWING,
      none: [
        [4, -10, 3],
        [1, -13, 11],
      ],
      windUp: [
        [9, 4, 0],
        [12, 12, 4],
      ],
      strike: [
        [8, -5, 8],
        [10, -10, 16],
      ],
    },
    sleeve: mail,
    forearm: STEEL,
    atHand([x, y, z], side) {
      model.ball([x, y, z], 3.6, GUNMETAL);
      if (side > 0) {
        addShield(model, isGuarding ? [3, 39, 19] : [x + 9, 34, z - 2], isGuarding ? 19 : 8);
      } else {
        const tip: Point =
          pose.action === 'strike' ? [x + 14, y - 6, z + 26] : [x - 6, Math.min(92, y + 36), z + 2];
        model.limb([x, y + 3, z], tip, 2.4, 0xe8f0ff | GLOSS, 0.8);
        model.limb([x - 6, y + 4, z], [x + 6, y + 4, z], 1.4, GOLD);
      }
    },
  });
}

function addShield(model: Sculpture, [atX, atY, atZ]: Point, halfWidth: number): void {
  model.box([atX, atY, atZ], [halfWidth, 28, 2], (x, y) => {
    const across = (Math.abs(x - atX) * 19) / halfWidth;
    const edge = 19 - Math.max(0, atY - 8 - y) ** 2 / 24;
    if (across > edge) {
      return null;
    }
    if (across > edge - 2.5 || y > atY + 25) {
      return STEEL;
    }
    return across < 3.5 || Math.abs(y - atY - 8) < 3.5 ? GOLD : 0x2f5fb8 | GLOSS;
  });
}

export function necromancer(model: Sculpture, pose: Pose): void {
  const robe = draped(0x2c4a3a, PALETTE.bone, 4);
  const isCalling = pose.action === 'windUp' || pose.action === 'strike';
  model.lathe([pose.lift, 1, 0], 58, [15, 11, 9, 8, 10, 11, 5], robe);
  model.lathe([0, 34, 0], 3, [9, 9], PALETTE.bone);
  model.ball([0, 57, -1], [16, 6, 10], (x, y, z) =>
    shaded(0x1c1c26, 0.8 + speckle(x >> 1, y >> 2, z)),
  );
  addSkull(model, [0, 68, 3]);
  addEyes(model, [2.7, 68, 9.5], PALETTE.venom, 1.1);
  model.mirrored((side) => {
    model.chain(
      [
        [side * 4, 73, 1],
        [side * 12, 78, 0],
        [side * 15, 90, 0],
      ],
      1.8,
      PALETTE.bone,
      0.8,
    );
    model.limb([side * 11, 77, 0], [side * 21, 82, 0], 1.4, PALETTE.bone, 0.7);
    model.limb([side * 12, 80, 0], [side * 7, 88, 0], 1.2, PALETTE.bone, 0.7);
  });
  addArms(model, pose, {
    shoulder: [11, 54, 0],
    radius: 4.2,
    poses: {
      ...CLAWING,
      none: [
        [5, -10, 3],
        [10, -9, 11],
      ],
      windUp: [
        [10, 2, 3],
        [19, 12, 6],
      ],
      strike: [
        [10, -3, 6],
        [20, 2, 12],
      ],
    },
    sleeve: robe,
    forearm: robe,
    atHand([x, y, z], side) {
      addClaw(model, [x, y, z], 2.4, PALETTE.bone, PALETTE.bone);
      if (side < 0) {
        model.limb([x, Math.max(2, y - 44), z], [x, y + 18, z], 1.4, grained(PALETTE.walnut, 'y'));
      }
      if (side < 0 || isCalling) {
        model.ball([x, y + (side < 0 ? 20 : 8), z], isCalling ? 6.5 : 3.8, PALETTE.venom | GLOW);
      }
    },
  });
}

export function skull(model: Sculpture, { stride, lift, action }: Pose): void {
  const y = 48 + stride * 2 + lift;
  const gape = { none: 2, windUp: 6, strike: 0, pain: 4 }[action];
  model.ball([0, y + 7, -7], [13, 19, 7], (x, atY, z) =>
    speckle(x >> 1, (atY >> 2) + stride * 3, z >> 2) < (y + 27 - atY) / 26
      ? PALETTE.venom | GLOW | SHEER
      : null,
  );
  model.ball([0, y + 2, 0], [10, 10, 10], PALETTE.bone);
  for (const [level, depth] of [
    [y - 7, 5],
    [y - 10 - gape, 4],
  ] as const) {
    model.box([0, level, depth], [6, 2.2, 5], (x) => (x % 3 === 0 ? 0x4a4030 : PALETTE.bone));
  }
  model.ball([0, y - 3, 9.5], 1.5, PALETTE.black);
  addEyes(model, [4.4, y + 1.5, 9], action === 'none' ? PALETTE.venom : 0xff3a1a, 2);
}
