import { shaded, toPixel } from '@/lib/canvas/voxels/colour';
import { freeShare, type Grid } from '@/lib/engine/grid';
import { hypot, mix } from '@/lib/engine/math';
import { DecorativeObjectType, type GameMap, type Place } from '../../content/types';
import type { Door } from '../../rules/state';
import { indexAt, isFloor, isInRoom, placesOf } from '../../rules/tiles';
import type { Theme } from '../art/walls/themes';

/** Light is traced at a few points per tile, and then smoothed to many. */
const SAMPLES = 4;
export const CELL_BITS = 5;
const CELLS = 1 << CELL_BITS;

/** In tiles. */
const LAMP_REACH = 5;
const LAMP_POOL = 1.3;
const SPILL_REACH = 4;
/** Shares of full light. */
const AMBIENT = 0.24;
const LAMP_STRENGTH = 1.15;
const SPILL_STRENGTH = 0.6;
/** A door's light comes in this many steps, each of which smooths its surroundings anew. */
const SPILL_STEPS = 6;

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

  private readonly lamplight: Float32Array;
  private readonly samples: Float32Array;
  private readonly isCorridor: Uint8Array;
  /** By tile: what each door lets through when it is open, and the share of that in the samples. */
  private readonly spills = new Map<number, { readonly gains: Gain[]; shown: number }>();

  constructor(
    private readonly map: GameMap,
    { fog, visibility }: Theme,
  ) {
    this.stride = map.width * CELLS;
    this.cells = new Uint8Array(this.stride * map.height * CELLS);
    this.lamplight = traceLamps(map);
    this.samples = this.lamplight.slice();
    this.isCorridor = Uint8Array.from(placesOf(map), ({ x, y }) => Number(!isInRoom(map, x, y)));
    this.smooth(0, 0, map.width, map.height);
    this.hazes.forEach((_, index) => {
      const clear = (1 - LEAST_FOG) * 0.5 ** ((index / FOG_STEPS_PER_TILE / visibility) ** 1.4);
      this.clearness[index] = 256 * clear;
      this.hazes[index] = toPixel(shaded(fog, 1 - clear));
    });
  }

  /** Lets the light through the doors, as far as they stand open. */
  followDoors(doors: readonly Door[]): void {
    const { map, samples, spills } = this;
    for (const door of doors) {
      const tile = indexAt(map, door.x, door.y);
      const share = Math.round(door.open * SPILL_STEPS) / SPILL_STEPS;
      if (share !== (spills.get(tile)?.shown ?? 0)) {
        const spill = spills.get(tile) ?? {
          gains: traceSpill(map, this.lamplight, door),
          shown: 0,
        };
        for (const [index, gain] of spill.gains) {
          samples[index] = (samples[index] ?? 0) + gain * (share - spill.shown);
        }
        spills.set(tile, { ...spill, shown: share });
        const [x, y, reach] = [Math.floor(door.x), Math.floor(door.y), SPILL_REACH + 1];
        this.smooth(x - reach, y - reach, x + reach + 1, y + reach + 1);
      }
    }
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

  /** Brings the cells of these tiles in line with the samples. */
  private smooth(left: number, top: number, right: number, bottom: number): void {
    const { map, cells, samples, stride, isCorridor } = this;
    const line = new Float32Array(map.width * SAMPLES);
    const [from, to] = [Math.max(0, left) * SAMPLES, Math.min(map.width, right) * SAMPLES];
    for (let y = Math.max(0, top) * CELLS; y < Math.min(map.height, bottom) * CELLS; y++) {
      blendRows(line, samples, toSample(y), from, to);
      stretch(
        line,
        cells.subarray(y * stride),
        isCorridor.subarray((y >> CELL_BITS) * map.width),
        from,
        to,
      );
    }
  }
}

type Gain = readonly [sample: number, light: number];

/** An open door shines to each side with the light that there is on the other. */
function traceSpill(map: GameMap, lamplight: Float32Array, door: Place): Gain[] {
  const width = map.width * SAMPLES;
  const sampleAt = (x: number, y: number) =>
    Math.floor(y * SAMPLES) * width + Math.floor(x * SAMPLES);
  const isHere = (x: number, y: number) => x === Math.floor(door.x) && y === Math.floor(door.y);
  const grid: Grid = { ...map, blocks: (x, y) => !isFloor(map, x, y) && !isHere(x, y) };
  const [alongX, alongY] = isFloor(map, door.x + 1, door.y) ? [1, 0] : [0, 1];
  const lightBeyond = (side: number) =>
    Math.max(
      ...[1, 2, 3].map((tiles) => {
        const [x, y] = [door.x - side * tiles * alongX, door.y - side * tiles * alongY];
        return freeShare(grid, door.x, door.y, x, y) === 1 ? (lamplight[sampleAt(x, y)] ?? 0) : 0;
      }),
    );
  const [ahead, behind] = [lightBeyond(1), lightBeyond(-1)];

  const gains: Gain[] = [];
  for (let dy = 0.5 / SAMPLES - SPILL_REACH; dy < SPILL_REACH; dy += 1 / SAMPLES) {
    for (let dx = 0.5 / SAMPLES - SPILL_REACH; dx < SPILL_REACH; dx += 1 / SAMPLES) {
      const [x, y, distance] = [door.x + dx, door.y + dy, hypot(dx, dy)];
      const along = dx * alongX + dy * alongY;
      if (distance < SPILL_REACH && freeShare(grid, door.x, door.y, x, y) === 1) {
        const cone = (along / distance) ** 2 * (1 - distance / SPILL_REACH);
        gains.push([
          sampleAt(x, y),
          SPILL_STRENGTH * Math.min(1, along > 0 ? ahead : behind) * (distance < 0.6 ? 0.8 : cone),
        ]);
      }
    }
  }
  return gains;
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

function toSample(cell: number): number {
  return Math.max(0, ((cell + 0.5) * SAMPLES) / CELLS - 0.5);
}

/** The light along a line that lies between two rows of samples. */
function blendRows(
  line: Float32Array,
  samples: Float32Array,
  at: number,
  from: number,
  to: number,
): void {
  const row = Math.floor(at);
  for (let column = from; column < to; column++) {
    const upper = samples[row * line.length + column] ?? AMBIENT;
    const lower = samples[(row + 1) * line.length + column] ?? AMBIENT;
    line[column] = Math.min(255, 255 * mix(upper, lower, at - row));
  }
}

/** From the middle of each sample to that of the next. The outermost tiles are walls anyway. */
function stretch(
  line: Float32Array,
  cells: Uint8Array,
  isCorridor: Uint8Array,
  start: number,
  end: number,
): void {
  const span = CELLS / SAMPLES;
  for (let column = start; column < end - 1; column++) {
    const from = line[column] ?? 0;
    const slope = ((line[column + 1] ?? 0) - from) / span;
    const first = column * span + span / 2;
    for (let x = first; x < first + span; x++) {
      cells[x] = ((from + slope * (x - first + 0.5)) & 0xfe) | (isCorridor[x >> CELL_BITS] ?? 0);
    }
  }
}
