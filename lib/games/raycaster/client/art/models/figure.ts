import { type Colour, GLOW, PALETTE } from '@/lib/canvas/voxels/colour';
import type { Paint, Point, Sculpture } from '@/lib/canvas/voxels/sculpture';

export interface Pose {
  /** From -1 to 1: how far the right leg is ahead. */
  readonly stride: number;
  /** From -1 to 1: which foot is in the air. */
  readonly lift: number;
  readonly action: 'none' | 'windUp' | 'strike' | 'pain';
}

interface Legs {
  readonly hip: Point;
  readonly radius: number;
  readonly paint: Paint;
  readonly foot: Paint;
}

export function addLegs(model: Sculpture, pose: Pose, { hip, radius, paint, foot }: Legs): void {
  const [x, y, z] = hip;
  model.mirrored((side) => {
    const ahead = side * pose.stride * 11;
    const raised = Math.max(0, side * pose.lift) * 6;
    const knee: Point = [side * (x + 1), y / 2 + raised, z + ahead * 0.7 + 2 + raised];
    const ankle: Point = [side * (x + 1), 4 + raised, z + ahead];
    model.chain([[side * x, y, z], knee, ankle], radius, paint, radius * 0.65);
    model.ball([ankle[0], 2.5 + raised, ankle[2] + 2.5], [radius * 0.8 + 0.5, 3, radius + 2], foot);
  });
}

/** Elbow and hand of one arm, as offsets from the shoulder, with x outwards. */
export type ArmPoses = Record<Pose['action'], readonly [elbow: Point, hand: Point]>;

// biome-ignore format: a table
export const CLAWING: ArmPoses = {
  none:   [[3, -11, 6], [1, -10, 20]],
  windUp: [[8, 7, 3],   [4, 20, 6]],
  strike: [[1, -5, 13], [-7, -14, 24]],
  pain:   [[9, -4, -2], [15, 6, 3]],
};

interface Arms {
  readonly shoulder: Point;
  readonly radius: number;
  readonly poses: ArmPoses;
  readonly sleeve: Paint;
  readonly forearm: Paint;
  atHand(hand: Point, side: number): void;
}

export function addArms(model: Sculpture, pose: Pose, arms: Arms): void {
  const {
    radius,
    shoulder: [x, y, z],
  } = arms;
  model.mirrored((side) => {
    const swing = side * pose.stride * 2.5;
    const from = ([a, b, c]: Point): Point => [side * (x + a), y + b + swing, z + c - swing];
    const [elbow, hand] = arms.poses[pose.action];
    model.limb([side * x, y, z], from(elbow), radius, arms.sleeve, radius * 0.85);
    model.limb(from(elbow), from(hand), radius * 0.8, arms.forearm, radius * 0.65);
    arms.atHand(from(hand), side);
  });
}

export function addClaw(
  model: Sculpture,
  [x, y, z]: Point,
  size: number,
  skin: Paint,
  nail: Paint,
) {
  model.ball([x, y, z], size, skin);
  for (const finger of [-1, 0, 1]) {
    const tip: Point = [x + finger * size * 1.1, y - size * 1.9, z + size * 1.4];
    model.limb([x + finger * size * 0.6, y, z + size * 0.7], tip, size * 0.36, nail, 0.7);
  }
}

/** Two glowing eyes in dark sockets. `at` is the right one. */
export function addEyes(model: Sculpture, [x, y, z]: Point, colour: Colour, size = 1.2): void {
  model.mirrored((side) => {
    model.ball([side * x, y, z - 0.8], [size + 1.1, size + 1, 1.8], PALETTE.black);
    model.ball([side * x, y, z + 0.4], size, colour | GLOW);
  });
}

/** An open mouth with a row of teeth. */
export function addMouth(model: Sculpture, [x, y, z]: Point, width: number, gape: number): void {
  model.ball([x, y - gape / 2, z], [width, gape, 2], 0x2a0a10);
  for (let tooth = 1 - Math.round(width); tooth < width; tooth += 2) {
    model.box([x + tooth, y + gape / 2 - 1, z + 1.6], [0.5, 1, 0.6], PALETTE.linen, 0.3);
  }
}

export function addSkull(model: Sculpture, [x, y, z]: Point): void {
  model.ball([x, y + 1, z], [6, 6.3, 6.5], PALETTE.bone);
  model.box([x, y - 5, z + 2], [3.6, 2.8, 3.6], (atX, atY) =>
    atY < y - 4 && atY > y - 7 && atX % 2 === 0 ? 0x4a4030 : PALETTE.bone,
  );
  model.mirrored((side) => model.ball([x + side * 2.7, y, z + 5.2], 1.9, PALETTE.black));
  model.ball([x, y - 2.8, z + 5.8], 1, PALETTE.black);
}

/** Spine, ribs and pelvis from the hip upwards, 24 voxels in all. */
export function addRibcage(model: Sculpture, [x, y, z]: Point): void {
  model.limb([x, y, z - 2], [x, y + 25, z - 2], 1.6, PALETTE.bone);
  model.ball([x, y + 15, z], [6, 7, 3.5], 0x241c18);
  model.ball([x, y + 15, z], [8.5, 9, 6], (atX, atY) =>
    (atY - y) % 3 === 0 || atX === x ? PALETTE.bone : null,
  );
  model.limb([x - 9, y + 22, z], [x + 9, y + 22, z], 1.5, PALETTE.bone);
  model.ball([x, y + 1, z], [6.5, 3.2, 4], PALETTE.bone);
}
