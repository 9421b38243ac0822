// Painted round the origin, in cells.
import type { Pen } from '@/lib/canvas/surface';
import { EXTRA_MOVES } from '../../rules/boosters';
import { apart, box, fill, inscribe, linear, oval, radial, sparkle, stroke } from './brush';
import { type Cut, paintGem } from './gems';
import { gold, INK, steel } from './obstacles';

function solid(pen: Pen, path: Path2D, paint: string | CanvasGradient): void {
  stroke(pen, path, INK, 0.06);
  fill(pen, path, paint);
}

export function paintHammer(pen: Pen): void {
  apart(pen, () => {
    pen.rotate(-0.65);
    solid(
      pen,
      box(-0.065, -0.2, 0.13, 0.74, 0.06),
      linear(pen, [-0.06, 0], [0.07, 0], '#f0b070', '#9a5420'),
    );
    solid(pen, box(-0.32, -0.42, 0.64, 0.32, 0.06), steel(pen));
    for (const x of [-0.36, 0.23]) {
      solid(pen, box(x, -0.45, 0.13, 0.38, 0.04), gold(pen));
    }
    fill(pen, box(-0.19, -0.38, 0.38, 0.05, 0.025), '#fffa');
  });
}

function paintMedal(pen: Pen, light: string, dark: string): void {
  solid(pen, oval(0, 0, 0.46), gold(pen));
  fill(pen, oval(0, 0, 0.39), radial(pen, [-0.12, -0.18], 0.62, light, dark));
}

export function paintShuffle(pen: Pen): void {
  paintMedal(pen, '#4fb8ff', '#123f9a');
  const arrows = new Path2D(
    'M-.27-.14C0-.14-.05.14.24.14M.16.05L.26.14L.16.23M-.27.14C0 .14-.05-.14.24-.14M.16-.23L.26-.14L.16-.05',
  );
  stroke(pen, arrows, '#fff', 0.07);
}

export function paintExtraMoves(pen: Pen): void {
  paintMedal(pen, '#3fcf7a', '#0b5a32');
  inscribe(pen, `+${EXTRA_MOVES}`, [-0.01, 0], 0.46, '#fff');
}

export function paintChest(pen: Pen, cut: Cut, isOpen: boolean): void {
  const wood = linear(pen, [0, -0.35], [0, 0.4], '#d98a44', '#9a5020', '#5e2a10');
  if (isOpen) {
    solid(pen, new Path2D('M-.42 0L-.37-.42H.37L.42 0Z'), '#4a200c');
    stroke(pen, new Path2D('M-.38-.02L-.34-.39H.34L.38-.02'), gold(pen), 0.06);
    fill(
      pen,
      oval(0, -0.05, 0.5),
      radial(pen, [0, -0.05], 0.5, '#fff3b0', '#ffd75a66', '#ffd75a00'),
    );
    [-0.22, 0.22, 0].forEach((x, colour) => {
      apart(pen, () => {
        pen.transform(0.34, 0, 0, 0.34, x, x ? -0.04 : -0.1);
        paintGem(pen, colour, cut);
      });
    });
    sparkle(pen, [0.2, -0.26], 0.12);
  } else {
    solid(pen, new Path2D('M-.44.02V-.12Q-.44-.34-.22-.34H.22Q.44-.34.44-.12V.02Z'), wood);
  }
  solid(pen, box(-0.44, 0.02, 0.88, 0.38, 0.05), wood);
  stroke(pen, new Path2D('M-.42.15H.42M-.42.28H.42'), '#0004', 0.015);
  for (const x of [-0.33, 0.23]) {
    solid(pen, box(x, isOpen ? 0.02 : -0.33, 0.1, isOpen ? 0.38 : 0.73, 0.02), '#ffc42e');
  }
  solid(pen, box(-0.46, -0.01, 0.92, 0.07, 0.02), gold(pen));
  solid(pen, box(-0.09, -0.04, 0.18, 0.22, 0.05), gold(pen));
  fill(pen, box(-0.02, 0.03, 0.04, 0.09, 0.02), INK);
}
