import { clamp } from '@/lib/engine/math';
import { MONSTERS } from '../../content/monsters';
import { ahead } from '../../rules/geometry';
import type { Floor, Hero, Point } from '../../rules/state';
import { TILE } from '../art/sprite';

/** In art pixels: towards the aim, and between a boss and the edge of the picture. */
const AIM_LEAN = 14;
const BOSS_MARGIN = 2.5 * TILE;
/** Of the picture's width or height, so that the hero stays well inside it. */
const MOST_LEAN = 0.2;

/**
 * How far from the hero the camera should be, in art pixels. Bosses attack from further away than
 * the picture's short side shows, so it gives way towards one who would be cut off.
 */
export function leanOf(
  { monsters }: Floor,
  hero: Hero,
  picture: { readonly width: number; readonly height: number },
  isCalm: boolean,
): Point {
  const aim = ahead({ x: 0, y: 0 }, hero.aim, isCalm ? 0 : AIM_LEAN);
  const boss = monsters.find(
    ({ type, stance }) => MONSTERS[type].trait === 'boss' && stance !== 'unaware',
  );
  if (!boss) {
    return aim;
  }
  function along(axis: 'x' | 'y', target: Point, side: number): number {
    const offset = (target[axis] - hero[axis]) * TILE;
    const slack = side / 2 - BOSS_MARGIN;
    const lean = clamp(aim[axis], offset - slack, offset + slack);
    return clamp(lean, -MOST_LEAN * side, MOST_LEAN * side);
  }
  return { x: along('x', boss, picture.width), y: along('y', boss, picture.height) };
}
