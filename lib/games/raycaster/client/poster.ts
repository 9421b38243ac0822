import { parseMap } from '../content/parse-map';
import { Difficulty } from '../content/types';
import { furnish } from '../rules/furnish';
import { startingKit } from '../rules/kit';
import { directionTo } from '../rules/movement';
import { beginLevel, World } from '../rules/world';
import type { Frame } from './render/frame';
import { Renderer } from './render/renderer';

const GUARDROOM = `
  ##%+%#%##
  %.......#
  #...r...&
  %.....z.#
  #....m..%
  #...z...#
  #....d..#
  #...^...#
  #########
`;

/** Paints the view behind the menu: a guardroom whose guards have turned to look. */
export function posterPainter(): (frame: Frame) => void {
  const map = furnish(parseMap(GUARDROOM), 3);
  const difficulty = Difficulty.NORMAL;
  const state = beginLevel(map, {
    level: 0,
    variant: 0,
    difficulty,
    entryKit: startingKit(0, difficulty),
  });
  // A little to the left, so that the guards stand clear of the menu.
  state.player.direction -= 0.1;
  for (const enemy of state.enemies) {
    enemy.direction = directionTo(enemy, state.player);
  }
  const renderer = new Renderer(new World(map, state));
  return (frame) => renderer.draw(frame, { ahead: 1, turned: 0, isCalm: true, showsWeapon: false });
}
