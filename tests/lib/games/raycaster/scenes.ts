import { parseMap } from '@/lib/games/raycaster/content/parse-map';
import { startingKit } from '@/lib/games/raycaster/rules/kit';
import { STAND_STILL } from '@/lib/games/raycaster/rules/state';
import { step } from '@/lib/games/raycaster/rules/step';
import { beginLevel, World } from '@/lib/games/raycaster/rules/world';

export function prop(type, x, y, colorVariant = 0.5) {
  return { id: `${type} ${x} ${y}`, type, x, y, colorVariant, direction: 0 };
}

/** A world from a text grid. Enemies face east, away from a player in the west. */
export function scene(grid, { props = [], difficulty = 'NORMAL', level = 0 } = {}) {
  const map = { ...parseMap(grid), decorativeObjects: props };
  const entryKit = startingKit(level, difficulty);
  const world = new World(map, beginLevel(map, { level, variant: 0, difficulty, entryKit }));
  for (const enemy of world.state.enemies) {
    enemy.direction = 0;
  }
  return world;
}

/** Holds a command for some seconds, and returns the kinds of all events. */
export function hold(world, command, seconds = 1 / 60) {
  const kinds = [];
  for (let count = 0; count < Math.round(seconds * 60); count++) {
    step(world, { ...STAND_STILL, ...command });
    kinds.push(...world.events.map(({ kind }) => kind));
  }
  return kinds;
}

/** The same with walls around the rows, and all weapons, one of them in hand. */
export function room(rows, weapon = 'PISTOL') {
  const inner = rows.split(' ').map((row) => `#${row}#`);
  const wall = '#'.repeat(inner[0].length);
  const world = scene([wall, ...inner, wall].join(' '), { level: 6 });
  world.state.player.weapon = weapon;
  return world;
}
