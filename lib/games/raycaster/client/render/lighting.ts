import { shaded, toPixel } from '@/lib/canvas/voxels/colour';
import { freeShare, type Grid } from '@/lib/engine/grid';
import { hypot, mix } from '@/lib/engine/math';
import { DecorativeObjectType, type GameMap, type Place } from '../../content/types';
import { isFloor, isInRoom, placesOf } from '../../rules/tiles';
import type { Theme } from '../art/walls/themes';

/** Light is traced at a few points per tile, and then smoothed to many. */
const SAMPLES = 4;
export const CELL_BITS = 5;
const CELLS = 1 << CELL_BITS;

/** In tiles. */
const LAMP_REACH = 5;
const LAMP_POOL = 1.3;
/** Shares of full light. */
const AMBIENT = 0.24;
const LAMP_STRENGTH = 1.15;

/** Even the nearest things have a little fog, which gives shadows their colour. */
const LEAST_FOG = 0.1;
const FOG_STEPS_PER_TILE = 16;
const FOG_RANGE = 64;
/** In tiles. */
const FLASH_REACH = 7;

/** How bright each spot of a map is, and how distance dims it. */
export class Lighting {
  /** From 0 to 255 per cell. The lowest bit is set where the floor is a corridor's. */
  readonly cells: Uint8Array;
  readonly stride: number;

  private readonly clearness = new Int32Array(FOG_RANGE * FOG_STEPS_PER_TILE);
  private readonly hazes = new Int32Array(FOG_RANGE * FOG_STEPS_PER_TILE);

  constructor(map: GameMap, { fog, visibility }: Theme) {
    this.stride = map.width * CELLS;
    this.cells = smooth(map, traceLamps(map));
    this.hazes.forEach((_, index) => {
      const clear = (1 - LEAST_FOG) * 0.5 ** ((index / FOG_STEPS_PER_TILE / visibility) ** 1.4);
      this.clearness[index] = 256 * clear;
      this.hazes[index] = toPixel(shaded(fog, 1 - clear));
    });
  }

  /** From 0 to 255. */
  at(x: number, y: number): number {
    return this.cells[Math.floor(y * CELLS) * this.stride + Math.floor(x * CELLS)] ?? 0;
  }

  /** How much of a colour is left at this distance, from 0 to 256. */
  clearnessAt(distance: number): number {
    return this.clearness[Math.floor(distance * FOG_STEPS_PER_TILE)] ?? 0;
  }

  /** The fog that takes its place, as an opaque pixel. */
  hazeAt(distance: number): number {
    const index = Math.min(this.hazes.length - 1, Math.floor(distance * FOG_STEPS_PER_TILE));
    return this.hazes[index] ?? 0;
  }

  /** The share of the way to full light that a muzzle flash adds at this distance. */
  flashAt(distance: number, flash: number): number {
    return flash * Math.max(0, 1 - distance / FLASH_REACH);
  }

  /** Lamps, flash and fog together, from 0 to 256. */
  seen(x: number, y: number, distance: number, flash: number): number {
    const light = mix(this.at(x, y), 255, this.flashAt(distance, flash));
    return (light * this.clearnessAt(distance)) >> 8;
  }
}

function traceLamps(map: GameMap): Float32Array {
  const [width, height] = [map.width * SAMPLES, map.height * SAMPLES];
  const samples = new Float32Array(width * height).fill(AMBIENT);
  const grid: Grid = {
    width: map.width,
    height: map.height,
    blocks: (x, y) => !isFloor(map, x, y),
  };
  const lamps = map.decorativeObjects.filter(
    ({ type }) => type === DecorativeObjectType.CEILING_LIGHT,
  );

  for (const lamp of lamps) {
    const first = (at: number) => Math.max(0, Math.floor((at - LAMP_REACH) * SAMPLES));
    for (let row = first(lamp.y); row < Math.min(height, (lamp.y + LAMP_REACH) * SAMPLES); row++) {
      for (
        let column = first(lamp.x);
        column < Math.min(width, (lamp.x + LAMP_REACH) * SAMPLES);
        column++
      ) {
        const index = row * width + column;
        samples[index] =
          (samples[index] ?? 0) +
          shine(grid, lamp, (column + 0.5) / SAMPLES, (row + 0.5) / SAMPLES);
      }
    }
  }
  return samples;
}

function shine(grid: Grid, lamp: Place, x: number, y: number): number {
  const distance = hypot(x - lamp.x, y - lamp.y);
  if (distance >= LAMP_REACH) {
    return 0;
  }
  // Light soaks half a tile into what stops it: onto the face of a wall, and up to a door's leaf.
  const hidden = (1 - freeShare(grid, lamp.x, lamp.y, x, y)) * distance;
  const spread = 1 + (distance / LAMP_POOL) ** 2;
  const falloff = (1 - (distance / LAMP_REACH) ** 2) / (spread * Math.sqrt(spread));
  return LAMP_STRENGTH * falloff * Math.max(0, 1 - (hidden / 0.75) ** 2);
}

function smooth(map: GameMap, samples: Float32Array): Uint8Array {
  const [stride, width] = [map.width * CELLS, map.width * SAMPLES];
  const cells = new Uint8Array(stride * map.height * CELLS);
  const line = new Float32Array(width);
  const isCorridor = Uint8Array.from(placesOf(map), ({ x, y }) => Number(!isInRoom(map, x, y)));

  for (let y = 0; y < map.height * CELLS; y++) {
    blendRows(line, samples, toSample(y));
    stretch(line, cells.subarray(y * stride), isCorridor.subarray((y >> CELL_BITS) * map.width));
  }
  return cells;
}

function toSample(cell: number): number {
  return Math.max(0, ((cell + 0.5) * SAMPLES) / CELLS - 0.5);
}

/** The light along a line that lies between two rows of samples. */
function blendRows(line: Float32Array, samples: Float32Array, at: number): void {
  const row = Math.floor(at);
  for (let column = 0; column < line.length; column++) {
    const upper = samples[row * line.length + column] ?? AMBIENT;
    const lower = samples[(row + 1) * line.length + column] ?? AMBIENT;
    line[column] = Math.min(255, 255 * mix(upper, lower, at - row));
  }
}

/** From the middle of each sample to that of the next. The outermost tiles are walls anyway. */
function stretch(line: Float32Array, cells: Uint8Array, isCorridor: Uint8Array): void {
  const span = CELLS / SAMPLES;
  for (let column = 0; column < line.length - 1; column++) {
    const from = line[column] ?? 0;
    const slope = ((line[column + 1] ?? 0) - from) / span;
    const first = column * span + span / 2;
    for (let x = first; x < first + span; x++) {
      cells[x] = ((from + slope * (x - first + 0.5)) & 0xfe) | (isCorridor[x >> CELL_BITS] ?? 0);
    }
  }
}
