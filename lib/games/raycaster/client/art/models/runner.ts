// Another player, as the ghost of their run.
import { PALETTE } from '@/lib/canvas/voxels/colour';
import type { Sculpture } from '@/lib/canvas/voxels/sculpture';
import { type ArmPoses, addArms, addEyes, addLegs, type Pose } from './figure';

const GRIP = [
  [2, -11, 4],
  [-8, -9, 15],
] as const;
const HOLDING: ArmPoses = { none: GRIP, windUp: GRIP, strike: GRIP, pain: GRIP };
/** No enemy has this colour. */
const TUNIC = 0x4dffc3;
const DARK = 0x1fb389;

export function runner(model: Sculpture, pose: Pose): void {
  addLegs(model, pose, { hip: [4.5, 33, 0], radius: 4.2, paint: DARK, foot: TUNIC });
  model.box([0, 45, 0], [8.5, 13, 5.5], TUNIC, 4.5);
  model.box([0, 35, 0], [9, 1.5, 6], PALETTE.linen, 1.5);
  model.ball([0, 65, 1], [6, 7, 6.2], PALETTE.linen);
  model.ball([0, 66.5, -1.5], [7.2, 7.8, 6.8], TUNIC);
  addEyes(model, [2.6, 65.5, 6.6], PALETTE.linen, 0.9);
  addArms(model, pose, {
    shoulder: [10, 54, 0],
    radius: 3.4,
    poses: HOLDING,
    sleeve: TUNIC,
    forearm: DARK,
    atHand: (hand) => model.ball(hand, 2.6, PALETTE.linen),
  });
  model.box([0, 49, 21], [1.6, 2, 8], DARK);
}
