import { range } from '@/lib/engine/math';
import { countObstacle, HOLE, type Place, parseLayout } from '../../rules/board';
import type { Level } from '../../rules/level';
import { NO_TRACK, trackAt } from '../../rules/tracks';

/** Each with its sign in a layout, in the palette's order. */
export const BRUSHES = {
  gem: '.',
  hole: HOLE,
  jelly: 'j',
  thickJelly: 'J',
  lock: 'l',
  relic: 'r',
  stone: '1',
  hardStone: '2',
  rock: '3',
  iron: 'i',
  thickIron: 'I',
  moss: 'm',
  nut: 'o',
  row: '-',
  column: '|',
  bomb: '*',
  prism: '@',
  firefly: 'f',
  dynamite: 'd',
} as const;

export type Brush = keyof typeof BRUSHES;
export const BRUSH_NAMES = Object.keys(BRUSHES) as Brush[];

const ON_JELLY: Partial<Record<Brush, string>> = {
  lock: 'L',
  stone: 'a',
  hardStone: 'b',
  moss: 'M',
  nut: 'O',
  dynamite: 'D',
};

type Layout = Level['layout'];

/** The brush that paints this sign, and whether jelly lies under that. */
export function readSign(sign: string): { brush: Brush; isOnJelly: boolean } {
  const covering = BRUSH_NAMES.find((brush) => ON_JELLY[brush] === sign);
  const brush = covering ?? BRUSH_NAMES.find((one) => BRUSHES[one] === sign) ?? 'hole';
  return { brush, isOnJelly: covering !== undefined };
}

/** Jelly and an obstacle share a cell where the rules allow it; otherwise the brush replaces all. */
function paintSign(sign: string, brush: Brush): string {
  const { brush: old, isOnJelly } = readSign(sign);
  if (brush === 'jelly') {
    return ON_JELLY[old] ?? BRUSHES.jelly;
  }
  const hasJelly = isOnJelly || old === 'jelly' || old === 'thickJelly';
  return (hasJelly && ON_JELLY[brush]) || BRUSHES[brush];
}

export function paintCell(layout: Layout, { x, y }: Place, brush: Brush, isMirrored: boolean) {
  return layout.map((signs, row) =>
    [...signs]
      .map((sign, column) => {
        const isHit = column === x || (isMirrored && column === signs.length - 1 - x);
        return row === y && isHit ? paintSign(sign, brush) : sign;
      })
      .join(''),
  );
}

/** Cuts cells off, or adds gems, at the right and the bottom. */
export function resize(layout: Layout, width: number, height: number): Layout {
  return range(height).map((y) => (layout[y] ?? '').slice(0, width).padEnd(width, BRUSHES.gem));
}

/** The level on another layout. An objective to clear all of an obstacle goes on meaning all. */
export function withLayout(
  level: Level,
  layout: Layout,
): Pick<Level, 'layout' | 'objectives' | 'tracks'> {
  const [before, after] = [parseLayout(level.layout), parseLayout(layout)];
  const objectives = level.objectives.map((objective) =>
    objective.type === 'clear' &&
    objective.operator === '>=' &&
    objective.target === Math.max(1, countObstacle(before, objective.subject))
      ? { ...objective, target: Math.max(1, countObstacle(after, objective.subject)) }
      : objective,
  );
  const tracks =
    level.tracks &&
    layout.map((signs, y) =>
      [...signs]
        .map((sign, x) => (sign === HOLE ? NO_TRACK : trackAt(level.tracks, { x, y })))
        .join(''),
    );
  return { layout, objectives, tracks };
}
