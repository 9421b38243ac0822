import type { Pen } from '@/lib/canvas/surface';
import {
  apart,
  around,
  box,
  fill,
  linear,
  oval,
  polygon,
  radial,
  ring,
  sparkle,
  stroke,
} from './brush';
import { type Cut, outlineOf, paintGem, tone } from './gems';

/** Stripes and arrowheads show which way it fires. */
export function paintLineGem(pen: Pen, colour: number, cut: Cut, isRow: boolean): void {
  const turn = () => pen.rotate(isRow ? 0 : Math.PI / 2);
  fill(
    pen,
    oval(0, 0, 0.6),
    radial(pen, [0, 0], 0.6, tone(colour, 0.6), tone(colour, 0.4, 0.6), tone(colour, 0.3, 0)),
  );
  apart(pen, () => {
    pen.scale(0.9, 0.9);
    paintGem(pen, colour, cut);
    pen.clip(outlineOf(colour, cut));
    turn();
    for (const y of [-0.2, 0, 0.2]) {
      fill(
        pen,
        box(-0.5, y - 0.04, 1, 0.08),
        linear(pen, [-0.5, 0], [0.5, 0], '#fff9', '#fff', '#fff9'),
      );
    }
  });
  apart(pen, () => {
    turn();
    for (const side of [-1, 1]) {
      const arrow = polygon([
        [side * 0.35, -0.15],
        [side * 0.52, 0],
        [side * 0.35, 0.15],
      ]);
      stroke(pen, arrow, tone(colour, -0.85), 0.055);
      fill(pen, arrow, '#fff');
    }
  });
}

export function paintBomb(pen: Pen, colour: number, cut: Cut): void {
  const burst = polygon(ring(24, [0.53, 0.41]));
  fill(
    pen,
    oval(0, 0, 0.64),
    radial(pen, [0, 0], 0.64, '#fff', tone(colour, 0.4, 0.9), tone(colour, 0.3, 0)),
  );
  stroke(pen, burst, tone(colour, -0.7), 0.04);
  fill(pen, burst, radial(pen, [0, 0], 0.53, '#fff', '#fff', tone(colour, 0.8), tone(colour, 0.1)));
  fill(pen, oval(0, 0, 0.36), radial(pen, [0, 0], 0.36, tone(colour, -0.4), tone(colour, -0.95)));
  stroke(pen, oval(0, 0, 0.36), '#fff', 0.035);
  apart(pen, () => {
    pen.scale(0.68, 0.68);
    paintGem(pen, colour, cut);
  });
}

/** A ball cut from all colours. */
export function paintPrism(pen: Pen): void {
  const [outer, inner] = [ring(12, [0.44]), ring(12, [0.25], 0.5)];
  fill(pen, oval(0, 0, 0.64), radial(pen, [0, 0], 0.64, '#fff', '#fffc', '#fff0'));
  stroke(pen, polygon(outer), '#1b1038', 0.06);
  outer.forEach((corner, index) => {
    const [next, near] = [around(outer, index + 1), around(inner, index)];
    const hue = index * 30;
    fill(pen, polygon([corner, next, near]), `hsl(${hue} 95% 50%)`);
    fill(pen, polygon([next, around(inner, index + 1), near]), `hsl(${hue + 15} 100% 68%)`);
    fill(
      pen,
      polygon([near, around(inner, index + 1), [0, 0]]),
      `hsl(${hue + 15} 100% ${index % 2 ? 78 : 88}%)`,
    );
  });
  fill(pen, polygon(outer), linear(pen, [-0.3, -0.35], [0.3, 0.4], '#fff6', '#fff0', '#20104866'));
  sparkle(pen, [0, 0], 0.26);
  sparkle(pen, [0.3, -0.32], 0.12);
}
