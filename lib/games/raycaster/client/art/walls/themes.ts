import { type Colour, PALETTE, shaded, speckle } from '@/lib/canvas/voxels/colour';
import type { ThemeName } from '../../../content/campaign';
import {
  banner,
  barrels,
  bookshelves,
  furnace,
  hazardStripes,
  ossuary,
  outfall,
  prisonBars,
  skull,
} from './features';
import {
  carpet,
  chequer,
  cobbles,
  creeping,
  damask,
  marble,
  masonry,
  planks,
  plates,
  rivet,
  withBeams,
  woodGrain,
} from './materials';
import { Panel, SIZE } from './panel';

export interface Theme {
  readonly lamp: Colour;
  /** What shadows and distance fade into. */
  readonly fog: Colour;
  /** In tiles: at this distance half of the picture is fog. */
  readonly visibility: number;
  /** Whether the feature wall shines by itself. */
  readonly featureGlows?: true;
  wall(): Panel;
  /** Makes some walls differ from their neighbours. */
  vary(wall: Panel): void;
  feature(wall: Panel): void;
  roomFloor(): Panel;
  corridorFloor(): Panel;
  ceiling(): Panel;
  doorLeaf(): Panel;
}

const { black, brass, copper, gold, oak, walnut } = PALETTE;

const cells: Theme = {
  lamp: 0xffe6c0,
  fog: 0x101830,
  visibility: 11,
  wall: () =>
    masonry({
      width: 64,
      height: 32,
      colours: [0xa9b0c0, 0x7c8498],
      mortar: 0x30333e,
      roughness: 1,
    }),
  vary(wall) {
    creeping(wall, 0x5c7440, 1);
    for (const x of [42, 86]) {
      wall.oval([x, 26, 5], PALETTE.iron, 10, 3);
      for (let y = 32; y < 66; y += 6) {
        wall.oval([x, y, y % 12 === 8 ? 1.6 : 3, 4], 0x4a4650, 11, 2);
      }
      wall.oval([x, 71, 7], (atX, y) => (Math.hypot(atX - x, y - 71) > 4 ? 0x5a5058 : null), 12);
    }
  },
  feature: prisonBars,
  roomFloor: () => cobbles(32, [0xaaa498, 0x807c7a], 0x34302c),
  corridorFloor: () => cobbles(16, [0x9a9ca8, 0x6a6c7a], 0x2a2a30),
  ceiling: () => withBeams(cobbles(32, [0x686e80, 0x4e5466], 0x282a34), 0x4a3220),
  doorLeaf: () => planks(oak, 16),
};

const cellarBricks = {
  width: 32,
  height: 16,
  colours: [0xc4704a, 0x8e4434],
  mortar: 0x7a6a58,
  roughness: 0.45,
} as const;

const cellar: Theme = {
  lamp: 0xffe2b0,
  fog: 0x241010,
  visibility: 11,
  wall: () => masonry(cellarBricks),
  vary(wall) {
    wall.rectangle([22, 30, 84, 64], woodGrain(oak, 'across'), 10);
    for (let hole = 0; hole < 20; hole++) {
      const [x, y] = [26 + (hole % 5) * 16, 33 + Math.floor(hole / 5) * 15];
      wall.rectangle([x, y, 13, 13], 0x1c120c, 2);
      if (speckle(hole, 4) < 0.75) {
        wall.oval([x + 6, y + 7, 5.5], 0x2f7a48, 4, 5);
        wall.oval([x + 6, y + 7, 2.3], hole % 3 ? PALETTE.crimson : gold, 10);
      }
    }
  },
  feature: barrels,
  roomFloor: () =>
    masonry({
      width: 64,
      height: 64,
      colours: [0xc0a078, 0x9a7c5c],
      mortar: 0x40301f,
      roughness: 0.6,
    }),
  corridorFloor: () => planks(0x9a6c40, 32),
  ceiling: () => withBeams(masonry({ ...cellarBricks, colours: [0x9a5a40, 0x74402e] }), walnut),
  doorLeaf: () => planks(0x8a5a30, 16),
};

const sewer: Theme = {
  lamp: 0xf0ffd0,
  fog: 0x0e2a20,
  visibility: 8,
  wall() {
    const wall = masonry({
      width: 32,
      height: 16,
      colours: [0x92a48c, 0x5e7468],
      mortar: 0x222e26,
      roughness: 0.7,
    });
    creeping(wall, 0x44782a, 1).pipe([0, 18, SIZE, 11], copper, 9);
    wall.rectangle([60, 16, 7, 15], 0x5a8a78, 14);
    return wall;
  },
  vary(wall) {
    wall.pipe([57, 28, 13, 100], 0x6a9484, 10);
    wall.oval(
      [63, 66, 15],
      (x, y) => {
        const isSpoke = Math.abs(x - 63) < 2 || Math.abs(y - 66) < 2;
        return isSpoke || Math.hypot(x - 63, y - 66) > 11 ? 0xc8402c : null;
      },
      18,
    );
  },
  feature: outfall,
  roomFloor: () => cobbles(32, [0x8c9a84, 0x62705f], 0x2c5a2a),
  corridorFloor() {
    const floor = chequer(SIZE, marble(0x2a6a3c, 0xa8f080), black);
    for (let at = 0; at < SIZE; at += 16) {
      floor.pipe([at, 0, 5, SIZE], 0x7a7468, 4);
      floor.pipe([0, at * 2, SIZE, 5], 0x7a7468, 5);
    }
    return floor;
  },
  ceiling: () =>
    masonry({
      width: 32,
      height: 16,
      colours: [0x6c7c6a, 0x4c5c50],
      mortar: 0x1e2a20,
      roughness: 0.7,
    }),
  doorLeaf: () => creeping(plates(0x6c9488, 64, 64), 0x8a5028, 1),
};

const library: Theme = {
  lamp: 0xffeccc,
  fog: 0x1c1410,
  visibility: 14,
  wall() {
    const wall = new Panel();
    wall.rectangle([0, 0, SIZE, 80], damask(0x2f7460, 0x9aa860, 32), 0);
    wall.rectangle([0, 80, SIZE, 48], woodGrain(0x9a6234, 'down'), 4);
    for (const x of [7, 71]) {
      wall.rectangle([x, 91, 50, 24], walnut, 1);
      wall.rectangle([x + 4, 95, 42, 16], woodGrain(oak, 'across'), 3);
    }
    for (const y of [0, 78, 121]) {
      wall.pipe([0, y, SIZE, 7], oak, 5);
    }
    return wall;
  },
  vary(wall) {
    wall.rectangle([52, 0, 24, SIZE], woodGrain(0x9a6234, 'down'), 9);
    for (const x of [56, 62, 68]) {
      wall.rectangle([x, 18, 3, 94], walnut, 7);
    }
    wall.pipe([48, 8, 32, 6], brass, 11);
    wall.pipe([48, 115, 32, 6], brass, 11);
  },
  feature: bookshelves,
  roomFloor: () => chequer(32, woodGrain(0xc08a50, 'down'), woodGrain(0x9a6636, 'across')),
  corridorFloor: () => carpet(0x982c38, 0xd8a850),
  ceiling() {
    const ceiling = withBeams(chequer(SIZE, marble(0xc8b898, 0xb0a080), black), 0x7a4c28);
    ceiling.oval(
      [70, 73, 16],
      (x, y) => shaded(brass, 1 + 0.2 * Math.sin(Math.atan2(y - 73, x - 70) * 8)),
      2,
      5,
    );
    return ceiling;
  },
  doorLeaf: () => planks(0x94402c, 32),
};

const crypt: Theme = {
  lamp: 0xd8f0ff,
  fog: 0x1c3452,
  visibility: 7.5,
  wall() {
    const wall = creeping(cobbles(32, [0xa0b8d0, 0x6c84a8], 0x26344e), 0xeaf8ff, 1);
    wall.rectangle(
      [0, 0, SIZE, 40],
      (x, y) => {
        const length = 8 + 30 * speckle(x >> 3, 5) ** 2;
        return y < length * (1 - Math.abs((x % 8) - 3.5) / 4.5) + 3
          ? shaded(0xd8f4ff, 1.05 - (x % 8) / 22)
          : null;
      },
      8,
    );
    return wall;
  },
  vary(wall) {
    wall.arch([36, 34, 56, 80], marble(0x9aa4b8, 0x606a80), 9);
    skull(wall, 64, 58, 10, 0xd0d8e4);
    for (const y of [82, 90, 98]) {
      wall.rectangle([45, y, 38, 3], (x) => (speckle(x >> 1, y) < 0.7 ? 0x39425a : null), 7);
    }
  },
  feature: ossuary,
  roomFloor: () => chequer(64, marble(0x9cc4e0, 0xffffff), marble(0x7098c0, 0xe0f4ff)),
  corridorFloor: () => cobbles(16, [0x9ab0c8, 0x687c9c], 0xd8ecf8),
  ceiling: () => cobbles(64, [0x7c98b8, 0x5a7498], 0xb8dcf0),
  doorLeaf: () => creeping(planks(0x6c7890, 16), 0xe0f4ff, -1),
};

const foundry: Theme = {
  lamp: 0xffd8a8,
  fog: 0x38140a,
  visibility: 9,
  wall() {
    const wall = creeping(plates(0x9a9aa4, 64, 64), 0x9a5228, -1);
    wall.rectangle([0, 114, SIZE, 14], hazardStripes, 5);
    return wall;
  },
  vary(wall) {
    for (const x of [26, 46, 90]) {
      wall.pipe([x, 0, 12, 114], x === 46 ? brass : copper, 6);
      wall.pipe([x - 2, 88, 16, 6], PALETTE.iron, 10);
    }
    wall.oval([52, 50, 16], brass, 12, 3);
    wall.oval([52, 50, 12], (x, y) => (x > 57 && y < 50 ? PALETTE.crimson : PALETTE.linen), 12);
    wall.rectangle([52, 41, 9, 10], (x, y) => (Math.abs(x + y - 102) < 1.5 ? black : null), 13);
  },
  feature: furnace,
  featureGlows: true,
  roomFloor() {
    const floor = plates(0x8c8a90, SIZE, SIZE);
    for (let stud = 0; stud < 49; stud++) {
      const [long, short] = stud % 2 ? [5, 1.6] : [1.6, 5];
      floor.oval(
        [19 + (stud % 7) * 15, 19 + Math.floor(stud / 7) * 15, long, short],
        0xa8a6ac,
        4,
        1,
      );
    }
    return floor;
  },
  corridorFloor: () => cobbles(32, [0x5c5054, 0x3c3438], 0xff8a20),
  ceiling() {
    const ceiling = plates(0x6a6670, 64, 64);
    ceiling.pipe([0, 20, SIZE, 14], copper, 6);
    ceiling.rectangle([0, 0, 16, SIZE], 0x8a3c28, 12);
    for (let y = 8; y < SIZE; y += 16) {
      rivet(ceiling, 8, y, 0x8a3c28, 12);
    }
    return ceiling;
  },
  doorLeaf: () => plates(0xa85438, 64, SIZE),
};

const throne: Theme = {
  lamp: 0xffecd8,
  fog: 0x1e0e2c,
  visibility: 14,
  wall() {
    const wall = chequer(64, marble(0x64508a, 0xd0b8e8), marble(0x54427a, 0xd0b8e8));
    wall.rectangle([0, 98, SIZE, 30], marble(0x302838, 0xa89060), 4);
    wall.rectangle([0, 0, SIZE, 14], damask(0x302838, gold, 16), 4);
    wall.pipe([0, 14, SIZE, 4], gold, 5);
    wall.pipe([0, 95, SIZE, 5], gold, 5);
    return wall;
  },
  vary(wall) {
    for (let x = 46; x < 82; x += 6) {
      wall.pipe([x, 0, 6, SIZE], shaded(PALETTE.linen, 1 - Math.abs(x - 57) / 60), 8);
    }
    for (const y of [0, 8, 112, 120]) {
      wall.pipe([41, y, 46, 8], gold, 11);
    }
  },
  feature: banner,
  roomFloor: () => chequer(64, marble(0xe0d8cc, 0x8a8078), marble(0x38303f, 0xb89850)),
  corridorFloor: () => carpet(0xa81c30, gold),
  ceiling() {
    const ceiling = withBeams(carpet(0x28306c, 0x4a5498), brass);
    ceiling.oval(
      [70, 73, 18],
      (x, y) => (Math.abs(x - 70) * Math.abs(y - 73) < 14 ? gold : null),
      3,
    );
    return ceiling;
  },
  doorLeaf: () => carpet(0x701c30, brass),
};

export const THEME_ART: Record<ThemeName, Theme> = {
  cells,
  cellar,
  sewer,
  library,
  crypt,
  foundry,
  throne,
};
