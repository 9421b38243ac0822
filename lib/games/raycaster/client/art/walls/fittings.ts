// Doors, pictures and marks, which every theme has.
import { type Colour, mixColours, PALETTE, shaded, speckle } from '@/lib/canvas/voxels/colour';
import { skull } from './features';
import { plates, rivet } from './materials';
import { clouds, Panel, SIZE } from './panel';

const { black, gold, iron, linen, steel } = PALETTE;

export function door(leaf: Panel, metal: Colour): Panel {
  const panel = new Panel(leaf);
  const worn = (x: number, y: number) => shaded(metal, 0.7 + 0.6 * clouds(x * 2, y * 3));
  panel.rectangle([-5, 0, 10, SIZE], worn, 5);
  for (const y of [14, 102]) {
    panel.rectangle([0, y, SIZE, 11], worn, 6);
    for (let x = 12; x < SIZE; x += 15) {
      rivet(panel, x, y + 5, metal, 6);
    }
  }
  return panel;
}

export function withHandle(panel: Panel): Panel {
  panel.rectangle([46, 33, 36, 24], iron, 6);
  panel.rectangle([49, 36, 30, 18], black, 0);
  for (const x of [54, 62, 70]) {
    panel.pipe([x, 36, 3, 18], steel, 3);
  }
  panel.oval([24, 66, 6], iron, 5, 2);
  panel.oval([24, 75, 10], (x, y) => (Math.hypot(x - 24, y - 75) > 6.5 ? PALETTE.brass : null), 8);
  return panel;
}

/** The plate has the shape of its key's bow, so that colour is not the only cue. */
export function withLock(panel: Panel, metal: Colour, shape: 'ring' | 'diamond'): Panel {
  panel.each((x, y) => {
    const [across, down] = [Math.abs(x - 64), Math.abs(y - 63)];
    const out = shape === 'ring' ? Math.hypot(across, down) : (across + down) * 0.82;
    if (out < 28) {
      panel.put(x, y, shaded(metal, out > 22 ? 1.1 : 0.7 + 0.3 * clouds(x, y)), out > 22 ? 9 : 6);
    }
  });
  panel.oval([64, 57, 6.5], black, 2);
  panel.rectangle([61, 60, 7, 16], black, 2);
  return panel;
}

export function jamb(): Panel {
  const panel = plates(0x6a6c78, 64, 32);
  panel.rectangle([58, 0, 12, SIZE], black, 0);
  return panel;
}

/** Barred and marked with a skull while enemies live; afterwards, stairs into the light. */
export function exit(wall: Panel, isOpen: boolean): Panel {
  const panel = new Panel(wall);
  const glow = isOpen ? 0xb8ffb0 : 0xc02a2a;
  panel.arch([14, 4, 100, 124], (x, y) => shaded(0xd8d0c0, 0.6 + 0.6 * clouds(x * 2, y * 2)), 12);
  panel.arch([20, 10, 88, 118], isOpen ? 0x50e070 : 0xe03838, 10);
  panel.arch(
    [24, 14, 80, 114],
    (x, y) => {
      const light = Math.max(0, 1 - Math.hypot(x - 64, y - 48) / 78);
      const tread = y > 68 ? 0.45 + (0.6 * (9 - ((y - 68) % 10))) / 9 : 1;
      return shaded(mixColours(black, glow, light), tread);
    },
    0,
  );
  if (!isOpen) {
    for (const x of [31, 46, 62, 78, 93]) {
      const top = 54 - Math.round(Math.sqrt(40 ** 2 - (x - 62) ** 2));
      panel.pipe([x, top, 4, SIZE - top], steel, 4);
    }
    panel.pipe([24, 64, 80, 6], steel, 5);
    skull(panel, 64, 62, 14);
  }
  return panel;
}

/** A crack and a cleaner patch, for those who look closely. */
export function cracked(wall: Panel): Panel {
  const panel = new Panel(wall);
  panel.stain(linen, (x, y) => 0.3 - Math.hypot(x - 64, y - 64) / 170);
  for (const [from, to, drift] of [
    [8, 120, 0],
    [50, 88, 0.8],
    [30, 56, -0.9],
  ] as const) {
    for (let y = from; y < to; y++) {
      const x = 40 + clouds(9, y * 3) * 48 + (y - from) * drift;
      panel.rectangle([Math.round(x), y, 2, 2], black, 0);
    }
  }
  return panel;
}

function framed(
  wall: Panel,
  [left, top, width, height]: readonly [number, number, number, number],
) {
  const panel = new Panel(wall);
  const gilt = (x: number, y: number) => shaded(gold, (x + y) % 5 === 0 ? 0.65 : 0.95);
  panel.rectangle([left - 6, top - 6, width + 12, height + 12], gilt, 14);
  panel.rectangle([left - 2, top - 2, width + 4, height + 4], shaded(gold, 0.5), 12);
  return panel;
}

/** The keep on its crag, under the moon. */
export function landscape(wall: Panel, sky: Colour): Panel {
  const panel = framed(wall, [24, 28, 80, 54]);
  const night = (x: number, y: number) =>
    mixColours(0x161c48, sky, Math.min(1, (y - 28) / 50 + clouds(x, y * 4) * 0.3));
  panel.rectangle([24, 28, 80, 54], night, 11);
  panel.oval([43, 42, 7], linen, 11);
  panel.rectangle(
    [24, 50, 80, 32],
    (x, y) => (y > 50 + clouds(x * 2, 0) * 30 ? shaded(sky, 0.45) : null),
    11,
  );
  panel.rectangle(
    [24, 60, 80, 22],
    (x, y) => (y > 62 + Math.abs(x - 78) * 0.4 ? 0x141826 : null),
    11,
  );
  for (const [x, top, width] of [
    [66, 48, 6],
    [72, 55, 14],
    [76, 38, 7],
    [86, 50, 5],
  ] as const) {
    panel.rectangle(
      [x, top, width, 70 - top],
      (atX, y) => (y < top + 2 && atX % 2 ? null : 0x141826),
      11,
    );
    panel.rectangle([x + 2, top + 5, 2, 3], PALETTE.flame, 11);
  }
  return panel;
}

/** One of the Iron King's forebears. */
export function portrait(wall: Panel, coat: Colour): Panel {
  const panel = framed(wall, [40, 22, 48, 64]);
  panel.rectangle(
    [40, 22, 48, 64],
    (x, y) => shaded(0x3a4a40, 1.3 - Math.hypot(x - 64, y - 48) / 40),
    11,
  );
  panel.oval([64, 86, 22, 24], (x, y) => (y < 86 ? shaded(coat, 1.2 - (x - 42) / 60) : null), 11);
  panel.oval([64, 64, 14, 5], (x) => shaded(linen, x % 3 === 0 ? 0.7 : 1), 11);
  panel.oval([64, 46, 13, 14], (x, y) => shaded(0x9a98a0, 0.7 + 0.4 * speckle(x, y >> 2)), 11);
  panel.oval([64, 49, 9, 12], (x) => shaded(0xe0c0a0, 1.1 - (x - 55) / 45), 11);
  panel.oval([64, 61, 4, 6], 0x77747c, 11);
  panel.rectangle([59, 54, 11, 2], 0x55525a, 11);
  for (const x of [58, 66]) {
    panel.rectangle([x, 44, 5, 1], black, 11);
    panel.rectangle([x + 1, 46, 3, 2], PALETTE.crimson, 11);
  }
  panel.rectangle([55, 30, 19, 8], (x, y) => (y > 33 || x % 4 > 1 ? gold : null), 11);
  return panel;
}
