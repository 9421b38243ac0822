import { mapOf } from '../content/levels';
import { Difficulty } from '../content/types';
import { startingKit } from '../rules/kit';
import { directionTo } from '../rules/movement';
import { beginLevel, World } from '../rules/world';
import type { Frame } from './render/frame';
import { Renderer } from './render/renderer';

const ENTRY = { level: 0, variant: 1, difficulty: Difficulty.NORMAL };
const VIEWPOINT = { x: 11.5, y: 14.5, direction: -1.75 };

/** Paints the view behind the menu: a hall of the first level, whose guards have turned to look. */
export function posterPainter(): (frame: Frame) => void {
  const map = mapOf(ENTRY);
  const state = beginLevel(map, { ...ENTRY, entryKit: startingKit(0, ENTRY.difficulty) });
  Object.assign(state.player, VIEWPOINT);
  for (const enemy of state.enemies) {
    enemy.direction = directionTo(enemy, VIEWPOINT);
  }
  const renderer = new Renderer(new World(map, state));
  return (frame) => renderer.draw(frame, { ahead: 1, turned: 0, isCalm: true, showsWeapon: false });
}
