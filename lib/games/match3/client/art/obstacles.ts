// Painted round the origin, in cells.
import type { Pen } from '@/lib/canvas/surface';
import { range } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import {
  apart,
  box,
  fill,
  linear,
  oval,
  type Point,
  polygon,
  radial,
  ring,
  roundedPolygon,
  sparkle,
  stroke,
  tile,
} from './brush';

export const INK = '#15122b';

export const gold = (pen: Pen) =>
  linear(pen, [-0.3, 0], [0.3, 0.05], '#c47a12', '#fff0a0', '#ffc42e', '#a85c08');
export const steel = (pen: Pen) =>
  linear(pen, [-0.4, -0.45], [0.4, 0.45], '#c9d6ea', '#6d7c9c', '#8f9ebc', '#46516f');

/** Lighter than any gem or tile, so that it shows round every piece. The second layer is striped. */
export function paintJelly(pen: Pen, layers: number): void {
  const path = tile(0.95, 0.18);
  fill(pen, path, linear(pen, [0, -0.48], [0, 0.48], '#fff1f9', '#ffd0ea', '#ffb3dd'));
  apart(pen, () => {
    pen.clip(path);
    pen.rotate(Math.PI / 4);
    for (const index of range(layers > 1 ? 6 : 0)) {
      fill(pen, box(-0.7 + index * 0.25, -0.7, 0.13, 1.4), '#e0218a');
    }
  });
  stroke(pen, path, '#8f1058', 0.035);
  stroke(pen, new Path2D('M-.41-.22V-.29Q-.41-.41-.29-.41H-.22'), '#fff', 0.05);
}

const STONE_COLOURS = [
  ['#e6d3ae', '#bda27a', '#7f6848'],
  ['#b4b2bd', '#86849a', '#504e66'],
  ['#74708f', '#4c4868', '#29263f'],
] as const;

/** One block with cracks, or as many courses of masonry as there are layers. */
export function paintStone(pen: Pen, layers: number): void {
  const [light, middle, dark] = STONE_COLOURS[layers - 1] ?? STONE_COLOURS[2];
  const random = createRandom(layers, 'stone');
  const height = 0.92 / layers;
  fill(pen, tile(0.98, 0.12), INK);

  for (const course of range(layers)) {
    const top = -0.46 + course * height;
    const joints = layers === 1 ? [-0.46, 0.46] : [-0.46, course % 2 ? -0.14 : 0.14, 0.46];
    joints.slice(1).forEach((right, index) => {
      const left = (joints[index] ?? 0) + 0.012;
      const width = right - left - 0.012;
      fill(pen, box(left, top + 0.012, width, height - 0.024, 0.08), dark);
      fill(pen, box(left, top + 0.012, width, height - 0.08, 0.08), light);
      const face = box(left + 0.03, top + 0.045, width - 0.04, height - 0.115, 0.06);
      fill(pen, face, linear(pen, [0, top - height], [0, top + height * 0.7], light, middle));
    });
  }
  for (const _ of range(22)) {
    const speck = oval(
      random.between(-0.38, 0.38),
      random.between(-0.38, 0.34),
      random.between(0.008, 0.024),
    );
    fill(pen, speck, random.chance(0.5) ? '#0002' : '#fff3');
  }
  if (layers === 1) {
    stroke(
      pen,
      new Path2D('M.1-.44L.02-.24L.13-.1L-.02.08L.04.2M.13-.1L.3-.04M-.44.16L-.27.12L-.18.25'),
      dark,
      0.032,
    );
  }
}

/** Drawn over the gem that it holds. */
export function paintLock(pen: Pen): void {
  stroke(pen, tile(0.9, 0.14), INK, 0.1);
  stroke(pen, tile(0.9, 0.14), steel(pen), 0.055);
  for (const angle of [Math.PI / 4, -Math.PI / 4]) {
    apart(pen, () => {
      pen.rotate(angle);
      for (const x of [-0.52, -0.36, -0.2, 0.2, 0.36, 0.52]) {
        const link =
          Math.abs(x) === 0.36
            ? box(x - 0.11, -0.008, 0.22, 0.016, 0.008)
            : oval(x, 0, 0.085, 0.052);
        stroke(pen, link, INK, 0.07);
        stroke(pen, link, '#dbe3f5', 0.034);
      }
    });
  }
  const shackle = new Path2D('M-.075 0V-.07A.075.075 0 0 1 .075-.07V0');
  const body = box(-0.125, -0.03, 0.25, 0.19, 0.04);
  stroke(pen, shackle, INK, 0.08);
  stroke(pen, shackle, '#dbe3f5', 0.04);
  stroke(pen, body, INK, 0.045);
  fill(pen, body, gold(pen));
  fill(pen, box(-0.018, 0.025, 0.036, 0.085, 0.018), INK);
}

export function paintRelic(pen: Pen): void {
  const cup = new Path2D(
    'M-.28-.36H.28C.29-.06.17.04.055.08V.22Q.08.29.22.32V.4H-.22V.32Q-.08.29-.055.22V.08C-.17.04-.29-.06-.28-.36Z',
  );
  const handles = new Path2D('M-.26-.27C-.48-.3-.42-.02-.19-.03M.26-.27C.48-.3.42-.02.19-.03');
  fill(pen, oval(0, 0, 0.58), radial(pen, [0, 0], 0.58, '#fff3b0', '#ffd75a77', '#ffd75a00'));
  stroke(pen, handles, '#4a2604', 0.1);
  stroke(pen, handles, '#ffcf4a', 0.05);
  stroke(pen, cup, '#4a2604', 0.055);
  fill(pen, cup, gold(pen));
  fill(pen, oval(0, -0.355, 0.27, 0.055), '#7a4206');
  stroke(pen, oval(0, -0.355, 0.27, 0.055), '#fff0a0', 0.028);
  fill(pen, oval(0, 0.15, 0.095, 0.035), '#fff0a0');
  fill(
    pen,
    polygon([
      [0, -0.24],
      [0.08, -0.14],
      [0, -0.04],
      [-0.08, -0.14],
    ]),
    '#e0194a',
  );
  fill(pen, oval(-0.17, -0.17, 0.03), '#1f7dff');
  fill(pen, oval(0.17, -0.17, 0.03), '#1f7dff');
  sparkle(pen, [-0.22, -0.33], 0.13);
}

export function paintMoss(pen: Pen): void {
  const random = createRandom(3, 'moss');
  const bed = roundedPolygon(ring(16, [0.53, 0.5, 0.66, 0.5]), 0.5);
  fill(pen, bed, '#1d3d17');
  stroke(pen, bed, '#0c1f0d', 0.03);
  const tufts = range(16).map(
    (index): Point => [
      -0.3 + (index % 4) * 0.2 + random.between(-0.035, 0.035),
      -0.3 + Math.floor(index / 4) * 0.2 + random.between(-0.035, 0.035),
    ],
  );
  for (const [x, y] of random.shuffled(tufts)) {
    const radius = random.between(0.125, 0.165);
    fill(
      pen,
      oval(x, y, radius),
      radial(pen, [x - 0.04, y - 0.06], radius * 1.5, '#a3cc4a', '#4f8a2a', '#1d3d17'),
    );
  }
  for (const _ of range(40)) {
    fill(pen, oval(random.between(-0.4, 0.4), random.between(-0.4, 0.4), 0.011), '#dcf58a99');
  }
  for (const [x, y, size] of [
    [0.2, 0.16, 0.11],
    [-0.18, -0.16, 0.075],
  ] as const) {
    fill(pen, box(x - size * 0.3, y, size * 0.6, size, 0.02), '#f7ecd0');
    fill(
      pen,
      new Path2D(`M${x - size} ${y + 0.02}a${size} ${size} 0 0 1 ${2 * size} 0z`),
      '#e2703a',
    );
    fill(pen, oval(x - size * 0.3, y - size * 0.4, size * 0.17), '#fff');
  }
}

export function paintNut(pen: Pen): void {
  const random = createRandom(1, 'nut');
  const shell = oval(0, 0, 0.39, 0.42, 0.4);
  fill(pen, oval(0.01, 0.05, 0.41), '#0006');
  stroke(pen, shell, '#24120a', 0.055);
  fill(pen, shell, radial(pen, [-0.12, -0.16], 0.62, '#a8764a', '#6e4224', '#35190c'));
  apart(pen, () => {
    pen.clip(shell);
    pen.rotate(0.4);
    for (const _ of range(46)) {
      const [x, y] = [random.between(-0.38, 0.38), random.between(-0.45, 0.3)];
      const fibre = new Path2D(`M${x} ${y}q${x * 0.14} .09 ${-x * y * 0.5} .19`);
      stroke(pen, fibre, random.chance(0.5) ? '#d9a87366' : '#24120a77', 0.014);
    }
  });
  for (const [x, y] of [
    [-0.09, -0.16],
    [0.1, -0.13],
    [-0.02, 0.02],
  ] as const) {
    fill(pen, oval(x, y + 0.014, 0.06), '#c99a68');
    fill(pen, oval(x, y, 0.055), '#1d0d06');
  }
}

/** The star says that it takes a blast. A second layer adds a frame with warning stripes. */
export function paintIron(pen: Pen, layers: number): void {
  fill(pen, tile(0.98, 0.1), INK);
  fill(pen, tile(0.92, 0.08), layers > 1 ? '#ffc42e' : steel(pen));
  if (layers > 1) {
    apart(pen, () => {
      pen.clip(tile(0.92, 0.08));
      pen.rotate(Math.PI / 4);
      for (const index of range(6)) {
        fill(pen, box(-0.66 + index * 0.24, -0.7, 0.12, 1.4), INK);
      }
    });
  }
  const plate = tile(0.7, 0.06);
  fill(pen, plate, steel(pen));
  stroke(pen, plate, linear(pen, [-0.3, -0.3], [0.3, 0.3], '#262c47', '#262c47', '#e3ecfb'), 0.03);
  for (const [x, y] of ring(4, [0.36], 0.5)) {
    fill(pen, oval(x, y + 0.012, 0.045), '#262c47');
    fill(pen, oval(x, y, 0.036), '#e3ecfb');
  }
  const star = polygon(ring(16, [0.23, 0.12]));
  stroke(pen, star, '#262c47', 0.05);
  fill(pen, star, radial(pen, [0, 0], 0.23, '#fff3b0', '#ff8a2e'));
}
