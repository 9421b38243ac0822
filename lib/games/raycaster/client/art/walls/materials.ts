import { type Colour, mixColours, PALETTE, shaded, speckle } from '@/lib/canvas/voxels/colour';
import { range } from '@/lib/engine/math';
import { type Coat, clouds, Panel, SIZE } from './panel';

interface Masonry {
  /** Of one stone, in texels. Both divide the texture's size. */
  readonly width: number;
  readonly height: number;
  readonly colours: readonly [Colour, Colour];
  readonly mortar: Colour;
  /** 0 for polished stone, 1 for hewn. */
  readonly roughness: number;
  readonly isStaggered?: boolean;
}

export function masonry({
  width,
  height,
  colours,
  mortar,
  roughness,
  isStaggered = true,
}: Masonry) {
  const panel = new Panel();
  panel.each((x, y) => {
    const row = Math.floor(y / height);
    const along = (x + (isStaggered ? (row % 2) * (width / 2) + 5 : 0)) % SIZE;
    const stone = speckle(Math.floor(along / width), row, width);
    const toSide = Math.min(along % width, width - 1 - (along % width));
    const toBed = Math.min(y % height, height - 1 - (y % height));
    const cloud = clouds(x * 2 + Math.floor(stone * 99), y * 2);
    const corner = (toSide + toBed) * 0.6 - roughness;
    const inset = Math.min(toSide, toBed, corner) + (cloud - 0.5) * 4 * roughness;
    if (inset < 0.6) {
      panel.put(x, y, mortar, 0);
    } else {
      const colour = shaded(mixColours(colours[0], colours[1], stone), 0.78 + 0.44 * cloud);
      panel.put(x, y, colour, Math.min(3, inset) + cloud * 9 * roughness * Math.min(1, inset / 4));
    }
  });
  return panel;
}

export function cobbles(size: number, [light, dark]: readonly [Colour, Colour], gap: Colour) {
  const cells = SIZE / size;
  const stones = range(cells * cells).map((cell) => stonesAround(cell, size));
  const panel = new Panel();
  panel.each((x, y) => {
    let nearest = SIZE * SIZE;
    let second = nearest;
    let shade = 0;
    for (const stone of stones[Math.floor(y / size) * cells + Math.floor(x / size)] ?? []) {
      const squared = (stone.x - x) * (stone.x - x) + (stone.y - y) * (stone.y - y);
      if (squared < nearest) {
        second = nearest;
        nearest = squared;
        shade = stone.shade;
      } else if (squared < second) {
        second = squared;
      }
    }
    const inset = Math.sqrt(second) - Math.sqrt(nearest);
    const colour = shaded(mixColours(light, dark, shade), 0.8 + 0.4 * clouds(x * 3, y * 3));
    panel.put(x, y, inset < 1.6 ? gap : colour, Math.min(4, inset * 0.6));
  });
  return panel;
}

/** The middles of a cell's own cobble and of its eight neighbours, in texels. */
function stonesAround(cell: number, size: number) {
  const cells = SIZE / size;
  return range(9).map((neighbour) => {
    const column = (cell % cells) + (neighbour % 3) - 1;
    const row = Math.floor(cell / cells) + Math.floor(neighbour / 3) - 1;
    const seed = ((row + cells) % cells) * cells + ((column + cells) % cells);
    return {
      x: (column + 0.15 + 0.7 * speckle(seed, 1)) * size,
      y: (row + 0.15 + 0.7 * speckle(seed, 2)) * size,
      shade: speckle(seed, 3),
    };
  });
}

export function woodGrain(
  colour: Colour,
  runs: 'down' | 'across',
): (x: number, y: number) => Colour {
  return (x, y) => {
    const [across, along] = runs === 'down' ? [x, y] : [y, x];
    return shaded(
      colour,
      0.68 + 0.5 * clouds(across * 11, along) + 0.12 * speckle(across, along >> 4),
    );
  };
}

export function planks(colour: Colour, width: number): Panel {
  const panel = new Panel();
  const grain = woodGrain(colour, 'down');
  panel.each((x, y) => {
    const plank = speckle(Math.floor(x / width), width);
    const isGap = x % width === 0 || y === Math.floor(plank * SIZE);
    panel.put(x, y, shaded(grain(x, y), isGap ? 0.4 : 0.85 + 0.3 * plank), isGap ? 0 : 1.5);
  });
  return panel;
}

/** A ceiling carried by a beam along two edges of each tile. */
export function withBeams(panel: Panel, colour: Colour): Panel {
  panel.rectangle([0, 0, SIZE, 18], woodGrain(colour, 'across'), 7);
  panel.rectangle([0, 0, 12, SIZE], woodGrain(colour, 'down'), 8);
  return panel;
}

export function plates(colour: Colour, width: number, height: number): Panel {
  const colours = [colour, shaded(colour, 0.8)] as const;
  const panel = masonry({
    width,
    height,
    colours,
    mortar: PALETTE.black,
    roughness: 0,
    isStaggered: false,
  });
  for (let top = 0; top < SIZE; top += height) {
    for (let x = 8; x < SIZE; x += 16) {
      rivet(panel, x, top + 6, colour);
      rivet(panel, x, top + height - 7, colour);
    }
  }
  return panel;
}

export function rivet(panel: Panel, x: number, y: number, colour: Colour, rise = 3): void {
  panel.oval([x, y, 2.4], shaded(colour, 1.25), rise, 2.5);
}

export function marble(colour: Colour, vein: Colour): Coat {
  return (x, y) => {
    const wave = Math.abs(Math.sin(((x + y) * Math.PI) / 64 + clouds(x, y) * 13));
    return shaded(mixColours(colour, vein, (1 - wave) ** 7 * 0.7), 0.85 + 0.3 * clouds(y, x));
  };
}

export function chequer(size: number, first: Coat, second: Coat): Panel {
  const panel = new Panel();
  panel.each((x, y) => {
    const isFirst = (Math.floor(x / size) + Math.floor(y / size)) % 2 === 0;
    panel.put(x, y, isFirst ? first : second, x % size === 0 || y % size === 0 ? 0 : 1.5);
  });
  return panel;
}

/** Woven in a lattice of diamonds, as a carpet or as wallpaper. */
export function damask(colour: Colour, thread: Colour, size: number) {
  return (x: number, y: number): Colour => {
    const ring = Math.abs((x % size) - size / 2) + Math.abs((y % size) - size / 2);
    const isThread = ring === size / 2 || ring < size / 10 || ring === size / 4;
    return shaded(
      isThread ? thread : colour,
      0.75 + 0.35 * clouds(x, y) + (ring < size / 2 ? 0.12 : 0),
    );
  };
}

export function carpet(colour: Colour, thread: Colour): Panel {
  const panel = new Panel();
  panel.rectangle([0, 0, SIZE, SIZE], damask(colour, thread, 64), 0);
  return panel;
}

/** Moss, frost or rust that creeps in from the bottom (1) or the top (-1). */
export function creeping(panel: Panel, colour: Colour, from: 1 | -1): Panel {
  panel.stain(colour, (x, y) => (clouds(x * 3, y) + from * (y / SIZE - 0.5) * 0.55 - 0.6) * 5);
  return panel;
}
