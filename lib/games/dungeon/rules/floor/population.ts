import { floor, min, range } from '@/lib/engine/math';
import type { Random } from '@/lib/engine/random';
import { ELITE_IDS } from '../../content/elites';
import type { MonsterId } from '../../content/monsters';
import { THEMES, type ThemeId } from '../../content/themes';
import { BOSS_EVERY, FINAL_DEPTH } from '../depth';
import type { Point, Spawn } from '../state';
import type { Arena } from './level';

/** The chance that a monster at its post is an elite. */
const ELITE_CHANCE = { perFloor: 0.01, most: 0.12 };

function kindsAt(depth: number, theme: ThemeId): readonly MonsterId[] {
  const { monsters } = THEMES[theme];
  return depth > FINAL_DEPTH ? monsters : monsters.slice(0, 3 + 2 * ((depth - 1) % BOSS_EVERY));
}

/** Those who stand unaware in an open room, on some of its `free` spots. */
export function guardsFor(free: Point[], depth: number, theme: ThemeId, random: Random): Spawn[] {
  const count = random.int(2, 3) + min(3, floor((depth + 3) / 7));
  const eliteChance = min(ELITE_CHANCE.most, ELITE_CHANCE.perFloor * (depth - 1));
  return range(count).flatMap(() =>
    free.splice(random.int(0, free.length - 1), 1).map((spot) => ({
      ...spot,
      type: random.pick(kindsAt(depth, theme)),
      elite: random.chance(eliteChance) ? random.pick(ELITE_IDS) : null,
    })),
  );
}

/** Each wave is larger than the one before, and an elite leads the last. */
export function wavesFor(depth: number, theme: ThemeId, random: Random): Arena['waves'] {
  const count = depth > BOSS_EVERY ? 3 : 2;
  return range(count).map((wave) =>
    range(4 + wave + min(2, floor(depth / 8))).map((index) => ({
      type: random.pick(kindsAt(depth, theme)),
      elite: wave === count - 1 && index === 0 ? random.pick(ELITE_IDS) : null,
    })),
  );
}
