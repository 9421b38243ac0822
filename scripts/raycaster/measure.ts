// Usage: node scripts/run.mjs scripts/raycaster/measure.ts
// Lets the bot play every map on every difficulty from the starting kit, and then
// each small fight with each weapon. Prints two tables.

import { range, sum } from '@/lib/engine/math';
import { THEMES, VARIANT_COUNT } from '@/lib/games/raycaster/content/campaign';
import { mapOf } from '@/lib/games/raycaster/content/levels';
import { Difficulty } from '@/lib/games/raycaster/content/types';
import { WEAPON_ORDER } from '@/lib/games/raycaster/content/weapons';
import { figuresOf } from '@/lib/games/raycaster/rules/figures';
import { startingKit } from '@/lib/games/raycaster/rules/kit';
import { playLevel } from './bot';
import { costOf, DUELS } from './duels';

const variants = range(VARIANT_COUNT);

function span(values: readonly number[]): string {
  return `${Math.min(...values)}–${Math.max(...values)}`;
}

function results(level: number, difficulty: Difficulty): string {
  const entryKit = startingKit(level, difficulty);
  const won = variants
    .map((variant) => playLevel({ level, variant, difficulty, entryKit }))
    .filter(({ state }) => state.outcome === 'won');
  const seconds = sum(won.map((world) => figuresOf(world).seconds)) / won.length;
  return won.length > 0 ? `${won.length} in ${Math.round(seconds)} s` : '0';
}

console.table(
  THEMES.map((theme, level) => {
    const maps = variants.map((variant) => mapOf({ level, variant }));
    return {
      theme,
      side: span(maps.flatMap(({ width, height }) => [width, height])),
      enemies: span(maps.map(({ enemies }) => enemies.length)),
      ...Object.fromEntries(Object.values(Difficulty).map((each) => [each, results(level, each)])),
    };
  }),
);

console.table(
  Object.entries(DUELS).map(([name, duel]) => ({
    name,
    ...Object.fromEntries(
      WEAPON_ORDER.map((weapon) => [weapon, Number(costOf(duel, weapon).toFixed(1))]),
    ),
  })),
);
