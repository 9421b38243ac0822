// A creature is a cut-out puppet. Its parts are baked side by side into one sheet, and its rig says
// where each belongs and what it turns about.
import type { CreatureId } from '../../content/monsters';
import stored from './rigs.json';

/** The square that is baked, in a design's units. The creature itself fills about 0 to 100. */
export const VIEW = { from: -26, size: 148 };
/** Where a creature stands, in a design's units. */
export const FEET = { x: 50, y: 94 };
export const PIXELS_PER_UNIT = 2;
/** Boxes are stored in steps of this size, which keeps the rigs small. */
export const GRID_PIXELS = 4;

/** In the order of the sheet, which is also from back to front. */
// biome-ignore format: it is only a list
export const PART_NAMES = [
  'nimbus', 'back', 'farLeg', 'nearLeg', 'body', 'head', 'open', 'shut', 'out', 'circlet', 'crown', 'arm', 'goldenArm',
] as const;
export const JOINTS = ['back', 'farLeg', 'nearLeg', 'head', 'arm'] as const;

export type PartName = (typeof PART_NAMES)[number];
export type Joint = (typeof JOINTS)[number];
export type Eyes = Extract<PartName, 'open' | 'shut' | 'out'>;
export type Gait = 'walk' | 'hop' | 'fly';

export interface StoredRig {
  readonly gait: string;
  /** Between the eyes, in a design's units. */
  readonly face: readonly number[];
  /** By `JOINTS`: x and y in a design's units, or nothing. */
  readonly joints: readonly (readonly number[])[];
  /** By `PART_NAMES`: left, top, width and height in steps of the grid, or nothing. */
  readonly boxes: readonly (readonly number[])[];
}

/** In baked pixels: `from` on the sheet, `left` and `top` in the view. */
export interface Box {
  readonly from: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Rig {
  readonly gait: Gait;
  readonly face: readonly number[];
  readonly joints: Partial<Record<Joint, readonly number[]>>;
  readonly boxes: Partial<Record<PartName, Box>>;
}

export function rigOf(kind: CreatureId): Rig {
  const rig = (stored as Record<string, StoredRig | undefined>)[kind];
  if (!rig) {
    throw new Error(`${kind} is not baked. Run npm run autobattler:creatures.`);
  }
  const boxes: Rig['boxes'] = {};
  let from = 0;
  PART_NAMES.forEach((name, index) => {
    const [left = 0, top = 0, width = 0, height = 0] = (rig.boxes[index] ?? []).map(
      (steps) => steps * GRID_PIXELS,
    );
    if (width > 0) {
      boxes[name] = { from, left, top, width, height };
      from += width;
    }
  });
  const joints = Object.fromEntries(JOINTS.map((joint, index) => [joint, rig.joints[index]]));
  return { gait: rig.gait as Gait, face: rig.face, joints, boxes };
}

/** From back to front. */
export function partsShown(stars: number, eyes: Eyes): PartName[] {
  const figure = ['back', 'farLeg', 'nearLeg', 'body', 'head', eyes] as const;
  if (stars === 3) {
    return ['nimbus', ...figure, 'crown', 'goldenArm'];
  }
  return stars === 2 ? [...figure, 'circlet', 'arm'] : [...figure, 'arm'];
}
