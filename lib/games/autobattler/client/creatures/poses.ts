import type { Eyes, Gait, Joint } from './rig';

/** Joints and `lean` turn clockwise, in radians, for a creature that faces right. */
export interface Pose extends Record<Joint, number> {
  lean: number;
  /** Above 1 it is taller and thinner. */
  stretch: number;
  /** Above its base, in a design's units. */
  hover: number;
  eyes: Eyes;
}

export const AT_REST: Readonly<Pose> = {
  back: 0,
  farLeg: 0,
  nearLeg: 0,
  head: 0,
  arm: 0,
  lean: 0,
  stretch: 1,
  hover: 0,
  eyes: 'open',
};

const BLINK = { everySeconds: 4.3, seconds: 0.14 };

export function idle(gait: Gait, seconds: number): Pose {
  const breath = Math.sin(seconds * 3.4);
  const isFlying = gait === 'fly';
  return {
    ...AT_REST,
    back: isFlying ? Math.sin(seconds * 8) * 0.13 : Math.sin(seconds * 2.6) * 0.08,
    farLeg: isFlying ? breath * 0.12 : 0,
    nearLeg: isFlying ? -breath * 0.12 : 0,
    head: Math.sin(seconds * 1.7) * 0.045,
    arm: Math.sin(seconds * 3.4 - 0.8) * 0.06,
    stretch: 1 + breath * (gait === 'hop' ? 0.035 : 0.02),
    hover: isFlying ? 4 + breath * 3 : 0,
    eyes: Math.abs(seconds % BLINK.everySeconds) < BLINK.seconds ? 'shut' : 'open',
  };
}

/** `share` runs from 0 to 1 over one hex. */
export function walk(pose: Pose, gait: Gait, share: number): void {
  const stride = Math.sin(share * 2 * Math.PI);
  pose.farLeg += stride * 0.5;
  pose.nearLeg -= stride * 0.5;
  pose.arm += stride * 0.2;
  pose.lean += gait === 'fly' ? 0.2 : 0.07;
  if (gait === 'hop') {
    pose.hover += Math.sin(share * Math.PI) * 20;
    pose.stretch -= Math.cos(share * 2 * Math.PI) * 0.1;
  } else {
    pose.hover += Math.abs(stride) * 4;
  }
}

/** `phase` runs from -1, where it winds up, through the blow at 0, to 1. */
export function strike(pose: Pose, phase: number): void {
  const windUp = Math.max(-(phase + 1) / 0.6, 1 + phase * 5);
  const swing = phase < 0 ? windUp : 1 - phase;
  pose.arm += swing * (swing < 0 ? 0.8 : 1.05);
  pose.lean += swing * 0.2;
  pose.head += swing * 0.14;
  pose.back -= swing * 0.2;
}

/** `recoil` is 1 as the shot leaves. */
export function shoot(pose: Pose, recoil: number): void {
  pose.arm -= recoil * 0.35;
  pose.lean -= recoil * 0.14;
  pose.stretch -= recoil * 0.06;
}

export function cast(pose: Pose, strength: number): void {
  pose.arm -= strength * 0.75;
  pose.head -= strength * 0.2;
  pose.back += strength * 0.25;
  pose.stretch += strength * 0.06;
  pose.hover += strength * 8;
}

export function flinch(pose: Pose, strength: number): void {
  pose.lean -= strength * 0.2;
  pose.head -= strength * 0.15;
  pose.stretch -= strength * 0.1;
  pose.eyes = strength > 0.25 ? 'shut' : pose.eyes;
}

/** Over backwards, as `share` runs from 0 to 1. */
export function fall(pose: Pose, share: number): void {
  pose.lean = -1.45 * share;
  pose.hover = Math.sin(share * Math.PI) * 16 + share * 10;
  pose.arm = -share;
  pose.nearLeg = -0.6 * share;
  pose.eyes = 'out';
}
