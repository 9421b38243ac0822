import { ALPHA, GLOSS, GLOW, mixColours, SHEER, shaded, speckle, toPixel } from './colour';
import { type Point, type Sculpture, VOXEL } from './sculpture';

export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** The pixel that stands on the sprite's position. */
  readonly anchorX: number;
  readonly anchorY: number;
  readonly pixels: Int32Array;
}

export interface View {
  /** In radians. At 0 the model faces the viewer; at a quarter turn, the viewer's right. */
  readonly yaw: number;
  /** How far the viewer looks down on it, in radians. */
  readonly pitch: number;
  /** The radius of a shadow on the floor, in voxels. */
  readonly shadow?: number;
  /** For a view in perspective: where the model is, with z away from the eye. */
  readonly held?: Point;
}

/** Things in hand are baked for a picture of this height, in pixels. */
export const HAND_VIEW_HEIGHT = 320;

/** The side of the sheet that a model is projected on. Its middle is the anchor. */
const SHEET = 520;
const MIDDLE = SHEET / 2;
const EMPTY = -1e9;
const SHADOW = -1;
const NEIGHBOURS = [-1, 1, -SHEET, SHEET, -2 * SHEET - 1];
/** From the upper left, in front. */
const [LIGHT_X, LIGHT_Y, LIGHT_Z] = [-0.45, 0.68, 0.58];

/** For each pixel, where its voxel is in the model. Only these are lit. */
const owners = new Int32Array(SHEET * SHEET);
const nearness = new Float32Array(SHEET * SHEET).fill(EMPTY);

interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Turns the model's axes into the viewer's: right, up and near. */
class Rotation {
  private readonly cosYaw: number;
  private readonly sinYaw: number;
  private readonly cosPitch: number;
  private readonly sinPitch: number;

  constructor(
    private readonly voxels: Float64Array,
    { yaw, pitch }: View,
  ) {
    this.cosYaw = Math.cos(yaw);
    this.sinYaw = Math.sin(yaw);
    this.cosPitch = Math.cos(pitch);
    this.sinPitch = Math.sin(pitch);
  }

  right(at: number): number {
    return (this.voxels[at] ?? 0) * this.cosYaw + (this.voxels[at + 2] ?? 0) * this.sinYaw;
  }

  up(at: number): number {
    return (this.voxels[at + 1] ?? 0) * this.cosPitch - this.forward(at) * this.sinPitch;
  }

  near(at: number): number {
    return this.forward(at) * this.cosPitch + (this.voxels[at + 1] ?? 0) * this.sinPitch;
  }

  private forward(at: number): number {
    return (this.voxels[at + 2] ?? 0) * this.cosYaw - (this.voxels[at] ?? 0) * this.sinYaw;
  }
}

/** A lit picture of a voxel model from one side. */
export function bakeSprite({ voxels }: Sculpture, view: View): Sprite {
  const rotation = new Rotation(voxels, view);
  const { held, shadow = 0 } = view;
  const [heldX, heldY, heldZ] = held ?? [0, 0, 0];
  const bounds = { left: SHEET, top: SHEET, right: 0, bottom: 0 };

  for (let at = 0; at < voxels.length; at += VOXEL.length) {
    if (rotation.near(at + VOXEL.normal) > -0.5 || (voxels[at + VOXEL.colour] ?? 0) & GLOW) {
      const near = rotation.near(at);
      const scale = held ? HAND_VIEW_HEIGHT / Math.max(40, heldZ - near) : 1;
      const x = MIDDLE + (rotation.right(at) + heldX) * scale;
      const y = MIDDLE - (rotation.up(at) + heldY) * scale;
      splat(bounds, x, y, held ? scale * 1.4 + 0.3 : 1.35, near, at);
    }
  }
  castShadow(bounds, shadow);
  return cutOut(bounds, voxels, rotation);
}

function splat(bounds: Bounds, x: number, y: number, size: number, near: number, owner: number) {
  const left = Math.max(3, (x - size / 2 + 0.5) | 0);
  const top = Math.max(3, (y - size / 2 + 0.5) | 0);
  const right = Math.min(SHEET - 2, (x + size / 2 + 0.5) | 0);
  const bottom = Math.min(SHEET - 2, (y + size / 2 + 0.5) | 0);
  for (let row = top; row < bottom; row++) {
    for (let index = row * SHEET + left; index < row * SHEET + right; index++) {
      if (near >= (nearness[index] ?? 0)) {
        nearness[index] = near;
        owners[index] = owner;
      }
    }
  }
  if (left < right && top < bottom) {
    bounds.left = Math.min(bounds.left, left);
    bounds.top = Math.min(bounds.top, top);
    bounds.right = Math.max(bounds.right, right);
    bounds.bottom = Math.max(bounds.bottom, bottom);
  }
}

function castShadow(bounds: Bounds, radius: number): void {
  for (let y = -radius; y < radius; y++) {
    for (let x = -radius; x < radius; x++) {
      if (x * x + y * y * 20 < radius * radius) {
        splat(bounds, MIDDLE + x, MIDDLE + y, 1, EMPTY / 2, SHADOW);
      }
    }
  }
}

/** Takes the picture off the sheet, and leaves that empty. */
function cutOut(
  { left, top, right, bottom }: Bounds,
  voxels: Float64Array,
  rotation: Rotation,
): Sprite {
  const [width, height] = [right - left, bottom - top];
  const pixels = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const index = (top + y) * SHEET + left + x;
      pixels[y * width + x] = nearness[index] === EMPTY ? 0 : pixelAt(index, voxels, rotation);
    }
  }
  nearness.fill(EMPTY, top * SHEET, bottom * SHEET);
  return { width, height, anchorX: MIDDLE - left, anchorY: MIDDLE - top, pixels };
}

function pixelAt(index: number, voxels: Float64Array, rotation: Rotation): number {
  const owner = owners[index] ?? SHADOW;
  const colour = owner === SHADOW ? SHEER : (voxels[owner + VOXEL.colour] ?? 0) | 0;
  if (colour & (GLOW | SHEER)) {
    return toPixel(colour, colour & SHEER ? ALPHA.sheer : ALPHA.glowing);
  }
  const normal = owner + VOXEL.normal;
  const sideways = rotation.right(normal);
  const diffuse = Math.max(
    0,
    sideways * LIGHT_X + rotation.up(normal) * LIGHT_Y + rotation.near(normal) * LIGHT_Z,
  );
  const rim = Math.max(0, sideways - 0.6) * 0.6;
  const grain = (speckle(owner, 0) - 0.5) * (colour & GLOSS ? 0.04 : 0.12);
  const matt = shaded(colour, (0.52 + 0.8 * diffuse + rim + grain) * exposure(index));
  const highlight = colour & GLOSS && diffuse > 0.75 ? (diffuse - 0.75) ** 2 * 7 : 0;
  return toPixel(highlight > 0 ? mixColours(matt, 0xfff4e0, highlight) : matt);
}

/** Less than 1 on outlines and in the lee of a nearer part, so that limbs stand apart. */
function exposure(index: number): number {
  const own = nearness[index] ?? 0;
  let factor = 1;
  for (const offset of NEIGHBOURS) {
    const rise = (nearness[index + offset] ?? 0) - own;
    factor *= rise < EMPTY / 4 ? 0.86 : 1 - Math.min(0.2, Math.max(0, rise - 2.5) * 0.05);
  }
  return factor;
}
