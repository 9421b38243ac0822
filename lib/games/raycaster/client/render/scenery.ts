import { clamp, mix } from '@/lib/engine/math';
import type { ThemeName } from '../../content/campaign';
import { isExitOpen } from '../../rules/aims';
import type { World } from '../../rules/world';
import {
  type Atlas,
  getAtlas,
  MIP_LEVELS,
  Surface,
  TEXTURE_STRIDE_BITS,
  texelsAt,
} from '../art/walls/atlas';
import { SIZE, SIZE_BITS } from '../art/walls/panel';
import { THEME_ART } from '../art/walls/themes';
import { type Camera, type Frame, shade } from './frame';
import { CELL_BITS, type Lighting } from './lighting';
import { RayCaster } from './rays';

/** Positions and steps are whole numbers with this many bits after the point. */
const POINT = 16;
const ONE = 1 << POINT;
const MAX_WIDTH = 2048;
/** In texels per pixel. */
const PAIRED_BELOW = 0.8;
/** Walls that face east or west are darker, which shows corners. */
const SIDE_SHADE = 0.86;
/** In tiles. A wall takes the light that is this far in front of it. */
const LIGHT_OFFSET = 0.45;

/** A wall faces its lamp more squarely than the floor at its foot, and is this much brighter. */
const WALL_LIFT = 0.12;

// What is known of each column's wall.
const columns = {
  /** How many rows it covers on each side of the horizon. */
  reaches: new Int32Array(MAX_WIDTH),
  /** Its texel at the horizon, and how a row of the picture leads to the others. */
  middles: new Int32Array(MAX_WIDTH),
  steps: new Int32Array(MAX_WIDTH),
  rowBits: new Int32Array(MAX_WIDTH),
  lights: new Int32Array(MAX_WIDTH),
  hazes: new Int32Array(MAX_WIDTH),
};

/**
 * Draws walls, floor and ceiling. It goes row by row, as memory does, and outwards from the
 * horizon, where a pixel and its mirror image share all their arithmetic.
 */
export class Scenery {
  private readonly rays: RayCaster;
  private readonly atlas: Atlas;
  private readonly featureGlows: boolean;

  constructor(
    private world: World,
    theme: ThemeName,
    private readonly lighting: Lighting,
  ) {
    this.rays = new RayCaster(world);
    this.atlas = getAtlas(theme);
    this.featureGlows = THEME_ART[theme].featureGlows ?? false;
  }

  /** Goes over to another world on the same map. */
  watch(world: World): void {
    this.world = world;
    this.rays.world = world;
  }

  draw(frame: Frame, camera: Camera): void {
    this.castColumns(frame, camera);
    for (let row = 0; row < frame.height / 2; row++) {
      for (let x = 0; x < frame.width; ) {
        x = this.drawWalls(frame, row, x);
        x = x < frame.width ? this.drawFlats(frame, camera, row, x) : x;
      }
    }
  }

  private castColumns({ width, focal, depths }: Frame, camera: Camera): void {
    const { rays, lighting } = this;
    const { x, y, aheadX, aheadY, flash } = camera;
    const { reaches, middles, steps, rowBits, lights, hazes } = columns;
    const isOpen = isExitOpen(this.world);
    rays.showSwitches();

    for (let column = 0; column < width; column++) {
      const aside = (column + 0.5 - width / 2) / focal;
      const rayX = aheadX - aheadY * aside;
      const rayY = aheadY + aheadX * aside;
      rays.cast(x, y, rayX, rayY);
      const distance = Math.max(0.05, rays.distance);
      const isExit = rays.surface === Surface.sealedExit;
      const surface = isExit && isOpen ? Surface.openExit : rays.surface;
      const glows = surface >= Surface.lever || (this.featureGlows && surface === Surface.feature);
      const mip = mipFor((SIZE * distance) / focal);
      const size = SIZE >> mip;
      const litX = x + rayX * distance - (rays.facesX ? Math.sign(rayX) * LIGHT_OFFSET : 0);
      const litY = y + rayY * distance - (rays.facesX ? 0 : Math.sign(rayY) * LIGHT_OFFSET);
      const light = lighting.seen(litX, litY, distance, flash) * (rays.facesX ? SIDE_SHADE : 1);

      this.atlas.provide(surface);
      depths[column] = distance;
      reaches[column] = Math.ceil(focal / distance / 2);
      middles[column] =
        texelsAt(surface, mip) + (size * size) / 2 + Math.min(size - 1, rays.across * size);
      steps[column] = (ONE * size * distance) / focal - 1;
      rowBits[column] = SIZE_BITS - mip;
      lights[column] = mix(
        light,
        lighting.clearnessAt(distance),
        glows ? glowAt(rays.across) : WALL_LIFT,
      );
      hazes[column] = lighting.hazeAt(distance);
    }
  }

  /** From `from` for as long as this row shows wall. Returns the column at which it stopped. */
  private drawWalls({ pixels, width, height }: Frame, row: number, from: number): number {
    const atlas = this.atlas.texels;
    const { reaches, middles, steps, rowBits, lights, hazes } = columns;
    const above = ((height >> 1) - 1 - row) * width;
    const below = ((height >> 1) + row) * width;
    let x = from;
    for (; x < width && row < (reaches[x] ?? 0); x++) {
      const texelRow = Math.imul(row, steps[x] ?? 0) >> POINT;
      const bits = rowBits[x] ?? 0;
      const middle = middles[x] ?? 0;
      const light = lights[x] ?? 0;
      const haze = hazes[x] ?? 0;
      pixels[above + x] = shade(atlas[middle + (~texelRow << bits)] ?? 0, light, haze);
      pixels[below + x] = shade(atlas[middle + (texelRow << bits)] ?? 0, light, haze);
    }
    return x;
  }

  /** The same for floor and ceiling. */
  private drawFlats(frame: Frame, camera: Camera, row: number, from: number): number {
    const { pixels, width, height, focal } = frame;
    const { lighting } = this;
    const atlas = this.atlas.texels;
    const { cells, stride } = lighting;
    const { reaches } = columns;
    const distance = focal / (2 * row + 1);
    const perPixel = distance / focal;
    const aside = (from + 0.5 - width / 2) * perPixel;
    const stepX = (-camera.aheadY * perPixel * ONE) | 0;
    const stepY = (camera.aheadX * perPixel * ONE) | 0;
    let atX = ((camera.x + camera.aheadX * distance - camera.aheadY * aside) * ONE) | 0;
    let atY = ((camera.y + camera.aheadY * distance + camera.aheadX * aside) * ONE) | 0;

    // A pixel covers far more floor in depth than in width; this is between the two.
    const mip = mipFor(SIZE * perPixel * Math.sqrt(2 * distance));
    const bits = SIZE_BITS - mip;
    const shift = POINT - bits;
    const floor = texelsAt(Surface.roomFloor, mip) | 0;
    const ceiling = texelsAt(Surface.ceiling, mip) | 0;
    const flash = lighting.flashAt(distance, camera.flash);
    const gain = (lighting.clearnessAt(distance) * (1 - flash)) | 0;
    const glare = (lighting.clearnessAt(distance) * flash) | 0;
    const haze = lighting.hazeAt(distance) | 0;
    const above = ((height >> 1) - 1 - row) * width;
    const below = ((height >> 1) + row) * width;

    // Where texels are wider than a pixel, two pixels share one look-up.
    const pair = SIZE * perPixel <= PAIRED_BELOW ? 1 : 0;
    let end = from;
    while (end < width && row >= (reaches[end] ?? 0)) {
      end++;
    }

    for (let x = from; x < end; x += 1 + pair) {
      const cellRow = Math.imul(atY >> (POINT - CELL_BITS), stride);
      const cell = cells[cellRow + (atX >> (POINT - CELL_BITS))] ?? 0;
      const light = (Math.imul(cell, gain) >> 8) + glare;
      const texel = (((atY & (ONE - 1)) >> shift) << bits) | ((atX & (ONE - 1)) >> shift);
      const floorTexel = floor + ((cell & 1) << TEXTURE_STRIDE_BITS) + texel;
      const upper = shade(atlas[ceiling + texel] ?? 0, light, haze);
      const lower = shade(atlas[floorTexel] ?? 0, light, haze);
      pixels[above + x] = upper;
      pixels[below + x] = lower;
      if (pair === 1 && x + 1 < end) {
        pixels[above + x + 1] = upper;
        pixels[below + x + 1] = lower;
      }
      atX = (atX + (stepX << pair)) | 0;
      atY = (atY + (stepY << pair)) | 0;
    }
    return end;
  }
}

/** A glow fades towards the edges of its tile, where the plain wall goes on. */
function glowAt(across: number): number {
  return Math.min(1, WALL_LIFT + 5 * Math.min(across, 1 - across));
}

function mipFor(texelsPerPixel: number): number {
  return clamp(31 - Math.clz32(texelsPerPixel * 1.3), 0, MIP_LEVELS - 1);
}
