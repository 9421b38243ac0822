import type { Pen } from '@/lib/canvas/surface';
import type { Effect } from '../../content/vocabulary';
import { INK } from '../art/palette';
import type { Point } from '../layout';
import { stamp } from './sprites';

const CROSS = 'M-3-8H3V-3H8V3H3V8H-3V3H-8V-3H-3Z';

/** What each kind of effect looks like: a colour, and a shape from -10 to 10. */
export const SIGNS = {
  strike: ['#fff1d6', 'M8-9Q1 1-9 5Q-2-2 8-9ZM9-3Q4 5-4 9Q1 3 9-3Z'],
  magic: ['#d9b3ff', 'M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9Z'],
  burn: ['#ff9030', 'M0 8Q-8 7-6-1L-4-4-2-1Q-2-6 2-9Q2-4 5-2Q9 7 0 8Z'],
  stun: ['#ffd83d', 'M0-9L3-3 9-3 4 2 6 8 0 5-6 8-4 2-9-3-3-3Z'],
  heal: ['#7dffa8', CROSS],
  shield: ['#cfeaff', 'M0-8Q3-6 7-6Q8 5 0 9Q-8 5-7-6Q-3-6 0-8Z'],
  mana: ['#58b8ff', 'M0-9Q11 7 0 8Q-11 7 0-9Z'],
  boost: ['#ffe27a', 'M0-9L8 0H3V8H-3V0H-8Z'],
  curse: ['#e060d0', 'M0 9L8 0H3V-8H-3V0H-8Z'],
} as const;

export type Sign = keyof typeof SIGNS;

export function signOf({ kind, amount = 0 }: { kind: Effect['kind']; amount?: number }): Sign {
  if (kind === 'buff') {
    return amount > 0 ? 'boost' : 'curse';
  }
  return kind === 'mend' ? 'heal' : kind;
}

export function drawSign(pen: Pen, sign: Sign, at: Point, radius: number): void {
  stamp(pen, at, radius, sign, (brush) => {
    const [colour, outline] = SIGNS[sign];
    const path = new Path2D(outline);
    brush.scale(0.095, 0.095);
    Object.assign(brush, {
      lineWidth: 2.6,
      lineJoin: 'round',
      strokeStyle: INK,
      fillStyle: colour,
    });
    brush.stroke(path);
    brush.fill(path);
  });
}
