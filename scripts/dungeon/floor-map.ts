import { MONSTERS } from '../../lib/games/dungeon/content/monsters';
import type { Level } from '../../lib/games/dungeon/rules/floor/level';
import type { Point } from '../../lib/games/dungeon/rules/state';

/** A floor as rows of text. Beside the fixed characters, `m` is a monster and `^` spikes. */
export function mapOf(level: Level): string[] {
  const { width, height, ground } = level;
  const cells = level.tiles.map((tile, index): string => {
    const walkable = tile === '^' ? '^' : '.';
    return ground.blocks(index % width, Math.floor(index / width)) ? '#' : walkable;
  });
  const marks: (readonly [Point | null, string])[] = [
    ...level.monsters.map(
      (monster) => [monster, MONSTERS[monster.type].trait === 'boss' ? 'B' : 'm'] as const,
    ),
    ...level.chests.map((chest) => [chest, 'C'] as const),
    [level.merchant, 'M'],
    [level.key, 'K'],
    [level.trapdoor, 'T'],
    [level.start, '@'],
  ];
  for (const [point, mark] of marks) {
    if (point) {
      cells[Math.floor(point.y) * width + Math.floor(point.x)] = mark;
    }
  }
  return Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width).join(''),
  );
}
