import { bake, type Pen } from '@/lib/canvas/surface';
import { createRandom, type Random } from '@/lib/engine/random';
import type { ThemeId } from '../../content/themes';
import { cached, dot, TILE } from './sprite';

/** From dark to light. */
type Shades = readonly [string, string, string, string];

interface Look {
  readonly floor: Shades;
  readonly wall: Shades;
  readonly pool: Shades;
  /** The decorated floor, and whatever grows or glows on the walls. */
  readonly accent: Shades;
  /** The rock between the rooms. */
  readonly rock: string;
  /** What is seen without a light, and the colour of the torches. */
  readonly gloom: string;
  readonly torch: string;
  readonly paintFloor: Painter;
  readonly paintTrim: Painter;
}

type Painter = (pen: Pen, look: Look, random: Random) => void;

function slab(
  pen: Pen,
  [joint, dark, middle, light]: Shades,
  random: Random,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  dot(pen, joint, x, y, width, height);
  dot(pen, random.chance(0.35) ? dark : middle, x, y, width - 1, height - 1);
  dot(pen, light, x, y, width - 1 - random.int(0, 3));
}

function speckle(
  pen: Pen,
  colour: string,
  random: Random,
  count: number,
  width = 1,
  height = 1,
): void {
  for (let speck = 0; speck < count; speck++) {
    dot(
      pen,
      colour,
      random.int(1, TILE - 2 - width),
      random.int(1, TILE - 2 - height),
      width,
      height,
    );
  }
}

function crack(pen: Pen, colour: string, random: Random): void {
  for (let step = 0, x = random.int(2, 7), y = random.int(3, 8); step < 7; step++) {
    dot(pen, colour, x++, y);
    y += random.int(-1, 1);
  }
}

/** Hangs from the top of a wall's face. */
function fringe(pen: Pen, [, dark, , light]: Shades, random: Random, longest: number): void {
  for (let x = 0; x < TILE; x++) {
    const length = random.chance(0.3) ? random.int(3, longest) : random.int(1, 2);
    dot(pen, dark, x, 0, 1, length + 1);
    dot(pen, light, x, 0, 1, length - 1);
  }
}

export const LOOKS: Readonly<Record<ThemeId, Look>> = {
  crypt: {
    floor: ['#4b4156', '#6a5e6e', '#726676', '#857886'],
    wall: ['#2c2640', '#5e5675', '#706888', '#938ba8'],
    pool: ['#141c3d', '#1f3563', '#2b4d85', '#6a9ad0'],
    accent: ['#521a2c', '#7a2237', '#8f2c40', '#d6a05c'],
    rock: '#1c172b',
    gloom: '#5e5c8a',
    torch: '#ff9438',
    paintFloor(pen, { floor }, random) {
      const size = random.chance(0.3) ? TILE / 2 : TILE;
      for (let y = 0; y < TILE; y += size) {
        for (let x = 0; x < TILE; x += size) {
          slab(pen, floor, random, x, y, size, size);
        }
      }
      speckle(pen, floor[3], random, 2);
      if (random.chance(0.25)) {
        crack(pen, floor[0], random);
      } else if (random.chance(0.1)) {
        speckle(pen, '#a79c86', random, 2, 3);
      }
    },
    paintTrim(pen, { accent }, random) {
      if (random.chance(0.12)) {
        dot(pen, accent[3], 3, 0, 10);
        dot(pen, accent[2], 4, 1, 8, 9);
        dot(pen, accent[1], 4, 10, 3, 2);
        dot(pen, accent[1], 9, 10, 3, 2);
        dot(pen, accent[3], 7, 3, 2, 5);
        dot(pen, accent[3], 6, 4, 4, 3);
        dot(pen, accent[0], 7, 5, 2);
      }
    },
  },
  grove: {
    floor: ['#36403a', '#47564a', '#4e5e4d', '#638058'],
    wall: ['#27231f', '#544838', '#665742', '#857355'],
    pool: ['#12322f', '#1c6156', '#27856b', '#8fe8b0'],
    accent: ['#2c5a35', '#3b7a3e', '#4a9346', '#8fcf5a'],
    rock: '#131f1c',
    gloom: '#628290',
    torch: '#e0f090',
    paintFloor(pen, { floor }, random) {
      dot(pen, floor[2], 0, 0, TILE, TILE);
      speckle(pen, floor[1], random, 5, 4, 2);
      speckle(pen, floor[0], random, 2, 2);
      speckle(pen, floor[3], random, random.int(1, 6), 1, 2);
      if (random.chance(0.2)) {
        const [x, y] = [random.int(2, 10), random.int(2, 10)];
        dot(pen, '#cdbf9b', x + 1, y + 1, 1, 3);
        dot(pen, random.pick(['#f58cc8', '#7fe3f0', '#e0804a']), x, y, 3, 2);
      }
    },
    paintTrim: (pen, { accent }, random) => fringe(pen, accent, random, 11),
  },
  glacier: {
    floor: ['#4c6c9c', '#6188b5', '#6890bc', '#86aed2'],
    wall: ['#243a6e', '#3f68a8', '#4f80c0', '#8cc4e8'],
    pool: ['#0b1230', '#101c45', '#182a5e', '#4a72b8'],
    accent: ['#86aed2', '#a9cbe4', '#b9d8ec', '#eefaff'],
    rock: '#16214a',
    gloom: '#6b78ab',
    torch: '#8fd0e8',
    paintFloor(pen, { floor, accent }, random) {
      slab(pen, floor, random, 0, 0, TILE, TILE);
      const [x, y] = [random.int(2, 8), random.int(7, 12)];
      for (let step = random.int(-3, 5); step > 0; step--) {
        dot(pen, floor[3], x + step, y - step, 2);
      }
      speckle(pen, accent[2], random, random.int(0, 1));
      if (random.chance(0.2)) {
        crack(pen, accent[1], random);
      }
    },
    paintTrim: (pen, { accent }, random) => fringe(pen, accent, random, 8),
  },
  forge: {
    floor: ['#362a34', '#51414a', '#59474e', '#6b5758'],
    wall: ['#26141a', '#69302c', '#803c32', '#a85c42'],
    pool: ['#7a1c14', '#e0521c', '#f58426', '#ffe070'],
    accent: ['#26222e', '#4b4858', '#5a5768', '#8589a3'],
    rock: '#1d1015',
    gloom: '#96707a',
    torch: '#ff9450',
    paintFloor(pen, { floor, pool }, random) {
      slab(pen, floor, random, 0, 0, TILE, 8);
      slab(pen, floor, random, -8, 8, TILE, 8);
      slab(pen, floor, random, 8, 8, TILE, 8);
      if (random.chance(0.15)) {
        crack(pen, pool[1], random);
      }
    },
    paintTrim(pen, { accent, pool }, random) {
      dot(pen, accent[2], 0, 1, TILE, 2);
      dot(pen, accent[3], 3, 1);
      dot(pen, accent[3], 11, 1);
      for (let x = random.chance(0.2) ? 4 : TILE; x < 12; x += 3) {
        dot(pen, pool[1], x, 6, 2, 6);
        dot(pen, pool[3], x, 9, 2, 3);
      }
    },
  },
};

export const FACE_HEIGHT = 14;
const VARIANTS = 20;

const paintFace: Painter = (pen, look, random) => {
  for (let course = 0; course < 3; course++) {
    for (let x = -4 * (course % 2); x < TILE; x += 8) {
      slab(pen, look.wall, random, x, course * 5, 8, 5);
    }
  }
  dot(pen, '#140f1f38', 0, 9, TILE, 5);
  dot(pen, '#140f1f60', 0, FACE_HEIGHT - 1, TILE);
  look.paintTrim(pen, look, random);
};

const paintDecor: Painter = (pen, { accent }, random) => {
  dot(pen, accent[1], 0, 0, TILE, TILE);
  for (let step = 0; step < TILE; step += 2) {
    dot(pen, accent[2], step, step, 2, 2);
    dot(pen, accent[2], TILE - 2 - step, step, 2, 2);
  }
  speckle(pen, accent[0], random, 2);
};

const paintPool: Painter = (pen, { pool }, random) => {
  dot(pen, pool[1], 0, 0, TILE, TILE);
  speckle(pen, pool[2], random, 4, 5, 2);
};

const paintRock: Painter = (pen, { rock }, random) => {
  dot(pen, rock, 0, 0, TILE, TILE);
  speckle(pen, '#ffffff0c', random, 3, 3, 2);
};

/** Several takes of each kind of tile, so that no pattern repeats. */
export const tilesOf = cached((theme: ThemeId) => {
  const look = LOOKS[theme];
  const random = createRandom(0, `tiles ${theme}`);
  const takes = (paint: Painter, height = TILE) =>
    Array.from({ length: VARIANTS }, () => bake(TILE, height, (pen) => paint(pen, look, random)));
  return {
    floor: takes(look.paintFloor),
    decor: takes(paintDecor),
    pool: takes(paintPool),
    rock: takes(paintRock),
    face: takes(paintFace, FACE_HEIGHT),
  };
});
