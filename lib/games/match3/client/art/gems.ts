// Gems are painted round the origin, in cells: one is about 0.85 across.
import type { Pen } from '@/lib/canvas/surface';
import { clamp } from '@/lib/engine/math';
import {
  apart,
  around,
  between,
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
} from './brush';

export type Cut = 'brilliant' | 'glass' | 'ice' | 'neon';

interface Gem {
  readonly hue: number;
  readonly saturation: number;
  readonly lightness: number;
  /** How far the hue turns from shadow to light, in degrees. */
  readonly hueShift: number;
  readonly outline: readonly Point[];
}

const mirrored = (right: readonly Point[]): Point[] => [
  ...right,
  ...right
    .filter(([x]) => x > 0)
    .map(([x, y]): Point => [-x, y])
    .reverse(),
];

/** In the order of `COLOURS`. Each has its own silhouette, so that none needs its colour. */
const GEMS: readonly Gem[] = [
  {
    hue: 350,
    saturation: 90,
    lightness: 52,
    hueShift: 8,
    outline: mirrored([
      [0.24, -0.37],
      [0.37, -0.24],
      [0.37, 0.24],
      [0.24, 0.37],
    ]),
  },
  {
    hue: 212,
    saturation: 96,
    lightness: 54,
    hueShift: -16,
    outline: mirrored([
      [0.24, -0.34],
      [0.44, -0.1],
      [0, 0.43],
    ]),
  },
  {
    hue: 142,
    saturation: 76,
    lightness: 43,
    hueShift: -20,
    outline: ring(6, [0.43]).map(([x, y]) => [x * 0.94, y]),
  },
  {
    hue: 47,
    saturation: 100,
    lightness: 54,
    hueShift: 12,
    outline: mirrored([
      [0, -0.46],
      [0.38, 0],
      [0, 0.46],
    ]),
  },
  {
    hue: 279,
    saturation: 86,
    lightness: 58,
    hueShift: 16,
    outline: mirrored([
      [0.06, -0.41],
      [0.44, 0.26],
      [0.38, 0.36],
    ]),
  },
  { hue: 23, saturation: 100, lightness: 53, hueShift: 10, outline: ring(10, [0.4], 0.5) },
  {
    hue: 222,
    saturation: 42,
    lightness: 80,
    hueShift: -12,
    outline: ring(10, [0.47, 0.27]).map(([x, y]) => [x, y + 0.03]),
  },
];

/** The light comes from the upper left. */
const LIGHT: Point = [-0.55, -0.83];
const HEART: Point = [0, -0.015];

/** A gem's colour, from -1 in the deepest shadow to 1 in full light. */
export function tone(colour: number, light: number, alpha = 1): string {
  const { hue, saturation, lightness, hueShift } = gemOf(colour);
  const room = light > 0 ? 97 - lightness : lightness * 0.78;
  return `hsl(${hue + hueShift * light} ${saturation}% ${lightness + room * clamp(light, -1, 1)}% / ${alpha})`;
}

export function outlineOf(colour: number, cut: Cut): Path2D {
  const { outline } = gemOf(colour);
  return cut === 'glass' ? roundedPolygon(scaled(outline, 1.07), 0.26) : polygon(outline);
}

export function paintGem(pen: Pen, colour: number, cut: Cut): void {
  const path = outlineOf(colour, cut);
  apart(pen, () => {
    pen.translate(0.01, 0.045);
    fill(pen, path, '#0007');
    stroke(pen, path, '#0003', 0.07);
  });
  stroke(pen, path, tone(colour, -0.9), 0.055);
  fill(pen, path, tone(colour, 0));
  CUTS[cut](pen, colour, path);
}

const CUTS: Record<Cut, (pen: Pen, colour: number, path: Path2D) => void> = {
  brilliant(pen, colour) {
    const { outline } = gemOf(colour);
    const table = scaled(outline, 0.54);
    forEachFacet(outline, table, ([a, b, innerB, innerA], light) => {
      const middle = between(innerA, innerB, 0.5);
      fill(pen, polygon([a, b, innerB, innerA]), tone(colour, light * 0.62));
      fill(pen, polygon([a, middle, innerA]), tone(colour, light * 0.55 + 0.26));
      fill(pen, polygon([b, innerB, middle]), tone(colour, light * 0.55 - 0.14));
    });
    paintTable(pen, colour, table, 0);
    sparkle(pen, between(around(table, -1), around(outline, -1), 0.15), 0.13);
  },

  glass(pen, colour, path) {
    const { outline } = gemOf(colour);
    fill(
      pen,
      path,
      radial(pen, [0.08, 0.2], 0.62, tone(colour, 0.62), tone(colour, 0.05), tone(colour, -0.5)),
    );
    apart(pen, () => {
      pen.clip(path);
      forEachFacet(scaled(outline, 1.1), scaled(outline, 0.6), (corners, light) =>
        fill(pen, polygon(corners), tone(colour, light * 0.8, 0.3)),
      );
      stroke(
        pen,
        path,
        linear(pen, [0, -0.4], [0, 0.4], '#fffb', '#fff0', tone(colour, 0.7)),
        0.06,
      );
      pen.clip(roundedPolygon(scaled(outline, 0.84), 0.4));
      fill(
        pen,
        oval(-0.06, -0.3, 0.4, 0.27, -0.35),
        linear(pen, [0, -0.36], [0.05, 0], '#fffd', '#fff2'),
      );
    });
    fill(pen, oval(0.12, 0.14, 0.035), '#fffa');
    fill(pen, oval(0.03, 0.21, 0.02), '#fff8');
  },

  ice(pen, colour, path) {
    const { outline } = gemOf(colour);
    const [step, table] = [scaled(outline, 0.72), scaled(outline, 0.42)];
    const paintStep = (lift: number) => (corners: readonly Point[], light: number) => {
      fill(pen, polygon(corners), tone(colour, light * 0.45 + lift));
      stroke(pen, polygon(corners), '#fff5', 0.012);
    };
    forEachFacet(outline, step, paintStep(-0.05));
    forEachFacet(step, table, paintStep(0.2));
    paintTable(pen, colour, table, 0.2);
    apart(pen, () => {
      pen.clip(path);
      const rime = new Path2D(
        'M-.5-.5H.5V-.2Q.3-.14.22-.25Q.14-.16.05-.24Q-.05-.12-.14-.22Q-.3-.08-.5-.16Z',
      );
      fill(pen, rime, linear(pen, [0, -0.42], [0, -0.12], '#fff', '#e3f4ff77'));
    });
  },

  neon(pen, colour, path) {
    const { outline } = gemOf(colour);
    const table = scaled(outline, 0.48);
    for (const width of [0.2, 0.14, 0.09]) {
      stroke(pen, path, tone(colour, 0.1, 0.17), width);
    }
    forEachFacet(outline, table, (corners, light) => {
      fill(pen, polygon(corners), tone(colour, light * 0.28 - 0.48));
      stroke(pen, polygon(corners), tone(colour, 0.15), 0.02);
    });
    fill(pen, polygon(table), radial(pen, HEART, 0.24, tone(colour, 0.95), tone(colour, 0.05)));
    stroke(pen, path, tone(colour, 0.1), 0.055);
    stroke(pen, path, tone(colour, 0.75), 0.018);
  },
};

function paintTable(pen: Pen, colour: number, table: readonly Point[], lift: number): void {
  const path = polygon(table);
  fill(
    pen,
    path,
    linear(pen, [-0.18, -0.2], [0.16, 0.2], tone(colour, -0.08 + lift), tone(colour, 0.42 + lift)),
  );
  apart(pen, () => {
    pen.clip(path);
    pen.rotate(-0.75);
    fill(pen, box(-0.4, -0.13, 0.8, 0.085), '#fff5');
    fill(pen, box(-0.4, -0.015, 0.8, 0.025), '#fff4');
  });
  stroke(pen, path, tone(colour, 0.85, 0.7), 0.014);
}

/** The four-cornered faces between two rings, each with how squarely it faces the light. */
function forEachFacet(
  outer: readonly Point[],
  inner: readonly Point[],
  paint: (corners: readonly [Point, Point, Point, Point], light: number) => void,
): void {
  outer.forEach((a, index) => {
    const b = around(outer, index + 1);
    const [normalX, normalY] = [b[1] - a[1], a[0] - b[0]];
    const light = (normalX * LIGHT[0] + normalY * LIGHT[1]) / Math.hypot(normalX, normalY);
    paint([a, b, around(inner, index + 1), around(inner, index)], light);
  });
}

function scaled(points: readonly Point[], share: number): Point[] {
  return points.map((point) => between(HEART, point, share));
}

function gemOf(colour: number): Gem {
  return GEMS.at(colour) as Gem;
}
