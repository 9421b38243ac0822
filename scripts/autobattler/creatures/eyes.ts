import type { Design } from './design';
import { INK, line, patch, type Shapes, spot, transformed, WHITE } from './shapes';

/** Each is a left eye of radius 5 around the origin. `inwards` points to the other eye. */
function openEye(style: Design['eyes'][4], glow: string, inwards: number): Shapes {
  const white = [spot(0, 0, 6.1, 6.7, INK), spot(0, 0, 5, 5.6, WHITE)];
  const pupil = [spot(1.3, 0.5, 3.1, 3.6, INK), spot(0.3, -1, 1.2, 1.2, WHITE)];
  const [outer, inner] = [-6.5 * inwards, 6.5 * inwards];
  switch (style) {
    case 'bead':
      return [
        spot(0, 0, 4.4, 5.4, INK),
        spot(-1.2, -2, 1.8, 1.8, WHITE),
        spot(1.6, 2, 0.9, 0.9, WHITE),
      ];
    case 'wide':
      return [white, pupil];
    case 'fierce': {
      const lid = `M${outer} -5L${inner} -0.5Q${inner * 0.8} 6 0 6Q${outer * 1.1} 5 ${outer} -5`;
      const iris = [spot(1, 1.4, 2.7, 3.2, INK), spot(0.2, 0.6, 1, 1, WHITE)];
      return [
        patch(lid, WHITE),
        line(lid, INK, 1.3),
        iris,
        line(`M${outer * 1.15} -5.5L${inner} -1`, INK, 2.8),
      ];
    }
    case 'sleepy':
      return [
        patch('M-5.5-1.5H5.5Q5.5 5.5 0 5.5T-5.5-1.5', WHITE),
        spot(1, 1.4, 3, 3.3, INK),
        line('M-6.5-1.5H6.5', INK, 2.6),
      ];
    case 'lit':
      return [
        spot(0, 0, 6.5, 7, `${glow}55`),
        spot(0, 0, 4.2, 5, glow),
        spot(0.4, -0.4, 2, 2.6, WHITE),
      ];
  }
}

/** Open, screwed shut and knocked out. */
export function eyesOf({ eyes: [x, y, gap, radius, style] }: Design, glow: string) {
  const colour = style === 'lit' ? glow : INK;
  const each = (eye: (inwards: number) => Shapes) =>
    (gap === 0 ? [1] : [1, -1]).map((inwards) =>
      transformed(`translate(${x - (inwards * gap) / 2} ${y}) scale(${radius / 5})`, eye(inwards)),
    );
  return {
    open: each((inwards) => openEye(style, glow, inwards)),
    shut: each((inwards) =>
      line(`M${-4 * inwards} -3.5L${4 * inwards} 0.5 ${-4 * inwards} 4`, colour, 2.6),
    ),
    out: each(() => line('M-4-4L4 4M4-4L-4 4', colour, 2.6)),
  };
}
