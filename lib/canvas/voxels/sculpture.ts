import { clamp, hypot } from '@/lib/engine/math';
import type { Colour } from './colour';

export const VOXELS_PER_TILE = 96;

/** In voxels from the middle of the model's base: x is sideways, y up, and z to its front. */
export type Point = readonly [x: number, y: number, z: number];

/** A colour, or one per voxel. Null leaves the voxel out. */
export type Paint = Colour | ((x: number, y: number, z: number) => Colour | null);

/** Where each of a voxel's numbers is. Objects would make baking several times slower. */
export const VOXEL = { x: 0, y: 1, z: 2, normal: 3, colour: 6, length: 7 } as const;

type Distance = (x: number, y: number, z: number) => number;

/** Only the skin of a shape is kept. At this thickness it has no holes from any side. */
const SKIN = 1;

/** A voxel model, put together from simple shapes. */
export class Sculpture {
  private store = new Float64Array(4096 * VOXEL.length);
  private used = 0;

  get voxels(): Float64Array {
    return this.store.subarray(0, this.used);
  }

  ball([x, y, z]: Point, radii: number | Point, paint: Paint): void {
    const [a, b, c] = typeof radii === 'number' ? [radii, radii, radii] : radii;
    const smallest = Math.min(a, b, c);
    this.add(
      [x, y, z],
      [a, b, c],
      paint,
      (u, v, w) => (length(u / a, v / b, w / c) - 1) * smallest,
    );
  }

  /** `reach` is half its size. */
  box(middle: Point, reach: Point, paint: Paint, rounding = 1): void {
    const [a, b, c] = reach;
    this.add(middle, reach, paint, (x, y, z) => {
      const u = Math.abs(x) - a + rounding;
      const v = Math.abs(y) - b + rounding;
      const w = Math.abs(z) - c + rounding;
      const outside = length(Math.max(u, 0), Math.max(v, 0), Math.max(w, 0));
      return outside + Math.min(0, Math.max(u, v, w)) - rounding;
    });
  }

  /** A rod with round ends, which tapers from one radius to the other. */
  limb(from: Point, to: Point, radius: number, paint: Paint, endRadius = radius): void {
    const [a, b, c] = [(to[0] - from[0]) / 2, (to[1] - from[1]) / 2, (to[2] - from[2]) / 2];
    const widest = Math.max(radius, endRadius);
    const reach: Point = [Math.abs(a) + widest, Math.abs(b) + widest, Math.abs(c) + widest];
    this.add([from[0] + a, from[1] + b, from[2] + c], reach, paint, (x, y, z) => {
      const along = clamp((x * a + y * b + z * c) / (a * a + b * b + c * c), -1, 1);
      const here = radius + ((endRadius - radius) * (along + 1)) / 2;
      return length(x - a * along, y - b * along, z - c * along) - here;
    });
  }

  /** Limbs from each point to the next, tapering along the whole way. */
  chain(points: readonly Point[], radius: number, paint: Paint, endRadius = radius): void {
    const radiusAt = (index: number) =>
      radius + ((endRadius - radius) * index) / (points.length - 1);
    points.slice(1).forEach((to, index) => {
      this.limb(points[index] ?? to, to, radiusAt(index), paint, radiusAt(index + 1));
    });
  }

  /** An upright turned shape, whose radii are spread evenly from bottom to top. */
  lathe([x, y, z]: Point, height: number, radii: readonly number[], paint: Paint): void {
    const widest = Math.max(...radii);
    this.add([x, y + height / 2, z], [widest, height / 2, widest], paint, (u, v, w) => {
      const at = clamp(v / height + 0.5, 0, 0.999) * (radii.length - 1);
      const lower = radii[Math.floor(at)] ?? 0;
      const upper = radii[Math.floor(at) + 1] ?? 0;
      const radius = lower + (upper - lower) * (at - Math.floor(at));
      return Math.max((hypot(u, w) - radius) * 0.7, Math.abs(v) - height / 2);
    });
  }

  /** Calls back for the left and the right side. */
  mirrored(build: (side: number) => void): void {
    build(-1);
    build(1);
  }

  /** Tips what is there so far over, backwards about x or sideways about z, and then moves it. */
  tip(axis: 'x' | 'z', radians: number, [byX, byY, byZ]: Point = [0, 0, 0]): void {
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    const { voxels } = this;
    const turn = (at: number) => {
      const up = voxels[at + VOXEL.y] ?? 0;
      const across = voxels[at + VOXEL[axis === 'x' ? 'z' : 'x']] ?? 0;
      voxels[at + VOXEL.y] = up * cos + across * sin;
      voxels[at + VOXEL[axis === 'x' ? 'z' : 'x']] = across * cos - up * sin;
    };
    for (let at = 0; at < voxels.length; at += VOXEL.length) {
      turn(at);
      turn(at + VOXEL.normal);
      voxels[at + VOXEL.x] = (voxels[at + VOXEL.x] ?? 0) + byX;
      voxels[at + VOXEL.y] = (voxels[at + VOXEL.y] ?? 0) + byY;
      voxels[at + VOXEL.z] = (voxels[at + VOXEL.z] ?? 0) + byZ;
    }
  }

  /** Presses what is there so far down to a share of its height. */
  squash(share: number): void {
    for (let at = VOXEL.y; at < this.used; at += VOXEL.length) {
      this.store[at] = (this.store[at] ?? 0) * share;
    }
  }

  private add([atX, atY, atZ]: Point, [a, b, c]: Point, paint: Paint, distanceTo: Distance): void {
    for (let y = Math.floor(atY - b); y <= atY + b; y++) {
      for (let x = Math.floor(atX - a); x <= atX + a; x++) {
        for (let z = Math.floor(atZ - c); z <= atZ + c; z++) {
          const distance = distanceTo(x - atX, y - atY, z - atZ);
          if (distance > 0.1 || distance <= -SKIN) {
            // No skin can be nearer than this, so the voxels up to it need no look.
            z += Math.max(0, Math.floor(distance > 0 ? distance - 0.2 : -distance - SKIN));
            continue;
          }
          const colour = typeof paint === 'number' ? paint : paint(x, y, z);
          if (colour !== null) {
            const u = distanceTo(x - atX + 0.2, y - atY, z - atZ) - distance;
            const v = distanceTo(x - atX, y - atY + 0.2, z - atZ) - distance;
            const w = distanceTo(x - atX, y - atY, z - atZ + 0.2) - distance;
            this.push(x, y, z, u, v, w, colour);
          }
        }
      }
    }
  }

  private push(x: number, y: number, z: number, u: number, v: number, w: number, colour: Colour) {
    if (this.used === this.store.length) {
      const full = this.store;
      this.store = new Float64Array(4 * full.length);
      this.store.set(full);
    }
    const { store, used } = this;
    const scale = 1 / (length(u, v, w) || 1);
    store[used + VOXEL.x] = x;
    store[used + VOXEL.y] = y;
    store[used + VOXEL.z] = z;
    store[used + VOXEL.normal] = u * scale;
    store[used + VOXEL.normal + 1] = v * scale;
    store[used + VOXEL.normal + 2] = w * scale;
    store[used + VOXEL.colour] = colour;
    this.used += VOXEL.length;
  }
}

function length(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}
