import type { Pen } from '@/lib/canvas/surface';
import {
  apart,
  around,
  box,
  fill,
  inscribe,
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

/** A gem with wings, feelers and a lantern. */
export function paintFirefly(pen: Pen, colour: number, cut: Cut): void {
  fill(pen, oval(0, 0.1, 0.54), radial(pen, [0, 0.1], 0.54, '#fbffb0', '#eaff6a99', '#eaff6a00'));
  for (const side of [-1, 1]) {
    for (const wing of [
      oval(side * 0.29, 0.14, 0.2, 0.11, side * 0.6),
      oval(side * 0.29, -0.15, 0.26, 0.15, side * -0.6),
    ]) {
      stroke(pen, wing, tone(colour, -0.85), 0.05);
      fill(pen, wing, radial(pen, [0, 0], 0.55, tone(colour, 0.3), tone(colour, 0.7), '#fff'));
    }
    const feeler = new Path2D(`M0-.2Q${side * 0.02}-.4 ${side * 0.14}-.44`);
    stroke(pen, feeler, tone(colour, -0.85), 0.07);
    stroke(pen, feeler, '#fff', 0.03);
  }
  stroke(pen, oval(0, 0.3, 0.12, 0.15), '#4a4a04', 0.045);
  fill(pen, oval(0, 0.3, 0.12, 0.15), radial(pen, [0, 0.34], 0.17, '#fff', '#f4ff4a'));
  apart(pen, () => {
    pen.scale(0.64, 0.64);
    paintGem(pen, colour, cut);
  });
}

/** From this many moves down, the counter is red. */
export const SHORT_FUSE = 3;

/** Sticks behind a gem, which still shows what it matches, and the moves that are left. */
export function paintDynamite(pen: Pen, colour: number, cut: Cut, moves: number): void {
  const isShort = moves <= SHORT_FUSE;
  fill(pen, oval(0, 0, 0.47), radial(pen, [-0.12, -0.16], 0.6, '#4c4868', '#0c0a1c'));
  stroke(pen, oval(0, 0, 0.46), isShort ? '#ff4a3d' : '#ffc42e', 0.05);
  apart(pen, () => {
    pen.rotate(-0.7);
    for (const y of [-0.19, 0.06, -0.065]) {
      const stick = box(-0.52, y, 1, 0.135, 0.04);
      stroke(pen, stick, '#15122b', 0.04);
      fill(pen, stick, linear(pen, [0, y], [0, y + 0.135], '#ff8a70', '#d9261c', '#8a120c'));
    }
    stroke(pen, new Path2D('M.48 0Q.58 0 .57-.1'), '#f7ecd0', 0.035);
    sparkle(pen, [0.56, -0.14], 0.17, '#ffe14a');
  });
  apart(pen, () => {
    pen.transform(0.72, 0, 0, 0.72, -0.05, -0.06);
    paintGem(pen, colour, cut);
  });
  fill(pen, oval(0.24, 0.25, 0.245), isShort ? '#d9150a' : '#fff');
  stroke(pen, oval(0.24, 0.25, 0.245), isShort ? '#fff' : '#15122b', 0.04);
  inscribe(pen, String(moves), [0.24, 0.25], moves > 9 ? 0.32 : 0.4, isShort ? '#fff' : '#15122b');
}
