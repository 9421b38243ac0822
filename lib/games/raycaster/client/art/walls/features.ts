// What is built into a wall to give a room its purpose.
import { type Colour, mixColours, PALETTE, shaded, speckle } from '@/lib/canvas/voxels/colour';
import { damask, rivet, woodGrain } from './materials';
import { clouds, type Panel, SIZE } from './panel';

const { black, bone, gold, iron, oak, walnut } = PALETTE;

export function skull(panel: Panel, x: number, y: number, size: number, colour = bone): void {
  panel.oval([x, y, size, size * 0.95], colour, 4, size / 2);
  panel.oval(
    [x, y + size * 0.8, size * 0.6, size * 0.55],
    (atX, atY) => shaded(colour, atY > y + size * 0.85 && atX % 3 === 0 ? 0.35 : 0.9),
    4,
    2,
  );
  for (const side of [-1, 1]) {
    panel.oval([x + side * size * 0.42, y + size * 0.15, size * 0.29], black, 3);
  }
  panel.oval([x, y + size * 0.55, size * 0.13, size * 0.18], black, 3);
}

function recess(panel: Panel, frame: Colour): void {
  panel.arch(
    [16, 8, 96, 120],
    (x, y) => {
      const isJoint =
        y > 56 ? y % 18 === 0 : Math.abs(Math.sin(Math.atan2(y - 56, x - 64) * 9)) < 0.09;
      return shaded(frame, isJoint ? 0.4 : 0.75 + 0.5 * clouds(x * 2, y * 2));
    },
    10,
  );
  panel.arch(
    [26, 18, 76, 110],
    (x, y) => shaded(frame, 0.1 + (0.22 * y * clouds(x * 3, y * 3)) / 64),
    0,
  );
}

export function prisonBars(panel: Panel): void {
  recess(panel, 0xa3a8b4);
  panel.oval([66, 126, 34, 10], (x, y) => shaded(0x8a7436, 0.5 + 0.6 * speckle(x >> 2, y)), 1);
  skull(panel, 57, 107, 8, shaded(bone, 0.7));
  for (const x of [34, 48, 62, 76, 90]) {
    const top = 56 - Math.round(Math.sqrt(38 ** 2 - (x - 62) ** 2));
    panel.pipe([x, top, 4, SIZE - top], 0x7c8496, 5);
  }
  for (const y of [52, 92]) {
    panel.pipe([26, y, 76, 5], 0x7a6458, 7);
  }
}

export function barrels(panel: Panel): void {
  panel.rectangle([0, 0, SIZE, SIZE], 0x1e1410, 0);
  for (const [x, y] of [
    [33, 33],
    [95, 33],
    [33, 95],
    [95, 95],
  ] as const) {
    const grain = woodGrain(0xc08a4c, 'down');
    panel.oval([x, y, 28], 0x6a6e7a, 8);
    panel.oval([x, y, 25], walnut, 9);
    panel.oval([x, y, 22], (atX, atY) => shaded(grain(atX, atY), (atX - x) % 9 === 0 ? 0.5 : 1), 5);
    panel.oval([x, y + 17, 3, 4], 0x5a1428, 5);
    panel.oval([x, y + 10, 3.6], gold, 8, 3);
    panel.rectangle([x - 5, y + 4, 11, 2], gold, 10);
  }
  for (const at of [-3, 61]) {
    panel.rectangle([0, at, SIZE, 6], woodGrain(walnut, 'across'), 11);
    panel.rectangle([at, 0, 6, SIZE], woodGrain(walnut, 'down'), 12);
  }
}

export function outfall(panel: Panel): void {
  panel.oval([64, 58, 40], (x, y) => shaded(0x9a7a56, 0.6 + 0.7 * clouds(x * 2, y * 2)), 10, 4);
  panel.oval([64, 58, 30], 0x0c1410, 0);
  const slime = (x: number, y: number) => mixColours(0x2f7a22, 0xd0ff70, clouds(x * 9, y));
  panel.oval([64, 80, 20, 7], slime, 3);
  for (let x = 51; x < 78; x++) {
    panel.rectangle([x, 82, 1, 46], slime, 14 + 2 * speckle(x, 0));
  }
  for (const x of [44, 56, 68, 80]) {
    const reach = Math.round(Math.sqrt(31 ** 2 - (x - 62) ** 2));
    panel.pipe([x, 58 - reach, 4, reach + 20], iron, 6);
  }
  for (let bolt = 0; bolt < 7; bolt++) {
    const angle = (bolt * Math.PI) / 4 + (Math.PI * 3) / 4;
    rivet(panel, 64 + Math.cos(angle) * 35, 58 + Math.sin(angle) * 35, 0xb0a080, 13);
  }
}

export function bookshelves(panel: Panel): void {
  const bindings = [0xa83038, 0x35609c, 0x3c7c50, 0xc09858, 0x70408c, 0x8a5430, 0xd8ccaa];
  panel.rectangle([0, 0, SIZE, SIZE], 0x1c120c, 0);
  for (const shelf of [32, 61, 90, 119]) {
    for (let x = 6; x < 118; ) {
      const width = 4 + Math.floor(speckle(x, shelf, 1) * 4);
      const height = 16 + Math.floor(speckle(x, shelf, 2) * 8);
      const colour = bindings[Math.floor(speckle(x, shelf, 3) * (bindings.length + 0.6))];
      if (colour) {
        panel.pipe([x, shelf - height, width, height], colour, 2);
        panel.rectangle([x + 1, shelf - height + 3, width - 2, 1 + (width % 2) * 2], gold, 4);
        panel.rectangle([x + 1, shelf - 4, width - 2, 1], gold, 4);
      }
      x += width;
    }
    panel.rectangle([0, shelf, SIZE, shelf > 100 ? 15 : 4], woodGrain(oak, 'across'), 8);
  }
  panel.rectangle([-5, 0, 10, SIZE], woodGrain(0x8a5a30, 'down'), 10);
}

export function ossuary(panel: Panel): void {
  recess(panel, 0xb9cfe0);
  for (const [row, y] of [36, 62, 88, 112].entries()) {
    const count = row === 0 ? 2 : 3;
    for (let index = 0; index < count; index++) {
      const colour = shaded(bone, 0.8 + 0.25 * speckle(row, index));
      skull(panel, 64 + (index - (count - 1) / 2) * 23, y - 2, 9, colour);
    }
    panel.pipe([26, y + 11, 76, 4], shaded(bone, 0.8), 6);
  }
}

export function furnace(panel: Panel): void {
  panel.pipe([54, 0, 20, 30], PALETTE.copper, 6);
  recess(panel, 0x70656a);
  panel.arch(
    [26, 18, 76, 96],
    (x, y) => {
      const heat = Math.max(0, y / 100 + (clouds(x * 4, y) - 0.5) * 1.6 - Math.abs(x - 64) / 130);
      return heat < 0.55
        ? mixColours(0x300808, 0xff5a10, heat / 0.55)
        : mixColours(0xff5a10, 0xfff6a0, Math.min(1, (heat - 0.55) * 2.2));
    },
    0,
  );
  for (const x of [36, 49, 62, 75, 88]) {
    panel.pipe([x, 76, 4, 38], 0x2a2428, 5);
  }
  panel.rectangle([16, 112, 96, 16], hazardStripes, 10);
}

export function hazardStripes(x: number, y: number): Colour {
  return shaded((x + y) % 16 < 8 ? gold : 0x242024, 0.6 + 0.6 * clouds(x * 3, y * 3));
}

function crown(panel: Panel, x: number, y: number, colour: Colour): void {
  panel.rectangle(
    [x - 16, y - 12, 33, 24],
    (atX, atY) => (atY - y + 12 > 14 - Math.abs(((atX - x + 32) % 16) - 8) * 1.8 ? colour : null),
    13,
  );
  panel.rectangle([x - 16, y + 7, 33, 2], shaded(colour, 0.5), 12);
  for (const point of [-16, 0, 16]) {
    panel.oval([x + point, y - 13, 2.6], colour, 13, 2);
  }
}

export function banner(panel: Panel): void {
  const cloth = damask(PALETTE.crimson, PALETTE.blood, 16);
  panel.rectangle(
    [36, 12, 57, 104],
    (x, y) => {
      const inset = Math.min(28 - Math.abs(x - 64), 115 - y - Math.abs(x - 64) * 0.6);
      const dye = inset > 2 && inset < 5 ? gold : cloth(x, y);
      return inset < 0 ? null : shaded(dye, 1 + 0.16 * Math.sin(x / 3.2));
    },
    11,
  );
  panel.pipe([28, 9, 73, 5], gold, 12);
  crown(panel, 64, 55, gold);
}
