import { range } from '@/lib/engine/math';
import { mapOf } from '@/lib/games/raycaster/content/map-of';
import { Difficulty } from '@/lib/games/raycaster/content/types';
import { setupOf } from '@/lib/games/raycaster/rules/courses';
import { RULES_VERSION, STEPS_PER_SECOND } from '@/lib/games/raycaster/rules/state';
import { digestOf } from '@/lib/platform/runs/digest';
import { playRun } from './bot';

const SEEDS = 9;
/** The bot knows the way and reacts at once. */
const PAR_FACTOR = 2;
const PAR_GRAIN_SECONDS = 5;

/** In seconds. */
export function measurePar(level: number, variant: number): number {
  // On Easy it is no faster, but does not die.
  const steps = range(SEEDS).map(
    (seed) => playRun({ ...setupOf(level, variant, seed), difficulty: Difficulty.EASY }).steps,
  );
  const median = steps.toSorted((a, b) => a - b)[(SEEDS - 1) / 2] ?? 0;
  const seconds = (PAR_FACTOR * median) / STEPS_PER_SECOND;
  return Math.ceil(seconds / PAR_GRAIN_SECONDS) * PAR_GRAIN_SECONDS;
}

/** A fingerprint of the rules, and of all in a map that bears on a run. */
export function revisionOf(level: number, variant: number): string {
  const map = mapOf({ level, variant });
  const digest = digestOf([
    RULES_VERSION,
    map.tiles,
    [map.aim, ...[...map.barrels, ...map.traps].map(({ x, y }) => [x, y])],
    [map.playerStartX, map.playerStartY, map.playerStartDirection],
    map.enemies.map(({ type, isHidden, x, y }) => [type, Number(isHidden), x, y]),
    map.items.map(({ type, weaponType, x, y }) => [type, weaponType, x, y]),
    map.decorativeObjects.map(({ type, x, y }) => [type, x, y]),
  ]);
  return digest.toString(16).padStart(8, '0').slice(0, 6);
}
