import { type Drawing, type Sprite, spriteOf, traced, widthOf } from './sprite';

/** One drawing of a creature, facing right, and how its other frames follow from it. */
export interface Figure {
  readonly rows: Drawing;
  readonly motion: 'walks' | 'flaps' | 'floats' | 'wobbles';
}

export interface Frames {
  readonly idle: readonly Sprite[];
  readonly moving: readonly Sprite[];
}

const LEG_ROWS = 2;

/** Each pixel is raised by `lift`, within one spare row above and below. */
function posed(rows: Drawing, lift: (x: number, y: number) => number): Sprite {
  return spriteOf(
    traced(widthOf(rows), rows.length + 2, (x, y) => rows[y - 2 + lift(x, y - 2)]?.[x]),
  );
}

export function framesOf({ rows, motion }: Figure): Frames {
  const width = widthOf(rows);
  const hip = rows.length - LEG_ROWS;
  const still = posed(rows, () => 0);
  const breathing = posed(rows, (_, y) => (y < hip - 1 ? -1 : 0));
  const stride = (isLeft: boolean) =>
    posed(rows, (x, y) => (y < hip - 1 || x < width / 2 === isLeft ? 1 : 0));
  const flap = (by: number) =>
    posed(rows, (x) => Math.round(by * Math.max(0, Math.abs(x + 0.5 - width / 2) - 3)));
  const ripple = (phase: number) =>
    posed(rows, (x, y) => (y >= hip - 1 && (x + phase) % 4 < 2 ? 1 : 0));

  switch (motion) {
    case 'walks':
      return { idle: [still, breathing], moving: [stride(true), still, stride(false), breathing] };
    case 'flaps': {
      const beat = [flap(0.4), still, flap(-0.4), still];
      return { idle: beat, moving: beat };
    }
    case 'floats': {
      const hem = [0, 1, 2, 3].map(ripple);
      return { idle: hem, moving: hem };
    }
    case 'wobbles':
      return {
        idle: [still, breathing],
        moving: [still, breathing, still, posed(rows, (_, y) => (y < hip - 1 ? 1 : 0))],
      };
  }
}
