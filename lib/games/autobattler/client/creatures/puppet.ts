import { bake, type Pen } from '@/lib/canvas/surface';
import type { CreatureId } from '../../content/monsters';
import { disc, stroke } from '../art/brushes';
import { INK, REALMS, realmOf } from '../art/palette';
import type { Pose } from './poses';
import {
  FEET,
  type Joint,
  type PartName,
  PIXELS_PER_UNIT,
  partsShown,
  type Rig,
  rigOf,
  VIEW,
} from './rig';
import { requestSheet, sheets } from './sheets';

/** The parts that turn about another's joint, or about none. */
const JOINT_OF: Readonly<Record<PartName, Joint | null>> = {
  nimbus: null,
  back: 'back',
  farLeg: 'farLeg',
  nearLeg: 'nearLeg',
  body: null,
  head: 'head',
  open: 'head',
  shut: 'head',
  out: 'head',
  circlet: 'head',
  crown: 'head',
  arm: 'arm',
  goldenArm: 'arm',
};

/** Draws a creature in any pose, at one size. */
export class Puppet {
  readonly rig: Rig;
  private readonly scale: number;
  private sheet: CanvasImageSource | undefined;

  /** `pixels` is the size at which a design's 100 units will be shown. */
  constructor(
    private readonly kind: CreatureId,
    private readonly stars: number,
    pixels: number,
  ) {
    this.rig = rigOf(kind);
    // A little finer than the screen, since turning a part blurs it.
    this.scale = Math.min(1, (1.3 * pixels) / (100 * PIXELS_PER_UNIT));
    requestSheet(kind);
  }

  /** With its feet at the origin, facing right, and about 1 high. */
  draw(pen: Pen, pose: Pose): void {
    this.sheet ??= this.shrunkSheet();
    pen.save();
    const [cos, sin] = [Math.cos(pose.lean) / 100, Math.sin(pose.lean) / 100];
    const { stretch } = pose;
    pen.transform(
      cos / stretch,
      sin / stretch,
      -sin * stretch,
      cos * stretch,
      0,
      -pose.hover / 100,
    );
    pen.translate(-FEET.x, -FEET.y);
    if (this.sheet) {
      this.drawParts(pen, this.sheet, pose);
    } else {
      this.drawStandIn(pen);
    }
    pen.restore();
  }

  private drawParts(pen: Pen, sheet: CanvasImageSource, pose: Pose): void {
    const { rig, scale } = this;
    const turn = (joint: Joint | null, direction: number) => {
      const pivot = joint && rig.joints[joint];
      if (joint && pivot?.length) {
        const [x = 0, y = 0] = pivot;
        const [cos, sin] = [Math.cos(pose[joint]), direction * Math.sin(pose[joint])];
        pen.transform(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos);
      }
    };
    // Turning back is much faster than saving and restoring the pen.
    let turned: Joint | null = null;
    for (const name of partsShown(this.stars, pose.eyes)) {
      const box = rig.boxes[name];
      if (!box) {
        continue;
      }
      if (JOINT_OF[name] !== turned) {
        turn(turned, -1);
        turned = JOINT_OF[name];
        turn(turned, 1);
      }
      const { from, left, top, width, height } = box;
      // biome-ignore format: one line for the source, one for the target
      pen.drawImage(sheet,
        from * scale, 0, width * scale, height * scale,
        VIEW.from + left / PIXELS_PER_UNIT, VIEW.from + top / PIXELS_PER_UNIT, width / PIXELS_PER_UNIT, height / PIXELS_PER_UNIT);
    }
  }

  /** Until the sheet has come. */
  private drawStandIn(pen: Pen): void {
    const [glow, sky] = REALMS[realmOf(this.kind)];
    disc(pen, FEET.x, 68, 24, sky);
    stroke(pen, 3, INK);
    disc(pen, 46, 64, 3.5, glow);
    disc(pen, 60, 64, 3.5, glow);
  }

  /** Shrinking well is slow, and so is done once. */
  private shrunkSheet(): CanvasImageSource | undefined {
    const image = sheets.getState()[this.kind];
    if (!image) {
      return undefined;
    }
    const [width, height] = [image.width * this.scale, image.height * this.scale];
    return bake(width, height, (pen) => {
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(image, 0, 0, width, height);
    });
  }
}
