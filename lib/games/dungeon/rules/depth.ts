import { floor, max, min } from '@/lib/engine/math';
import { TWISTS, type TwistId } from '../content/daily';
import { DIFFICULTIES, type Difficulty } from '../content/difficulties';
import { THEME_IDS, type ThemeId } from '../content/themes';

export const BOSS_EVERY = 5;
export const FINAL_DEPTH = 20;
export const DAILY_BOSS_DEPTH = 4;
/** In the daily's ranking, slaying the boss counts as one floor more. */
export const DAILY_WON = DAILY_BOSS_DEPTH + 1;

export function isBossDepth(depth: number): boolean {
  return depth > 0 && depth % BOSS_EVERY === 0;
}

export function isLesserBossDepth(depth: number): boolean {
  return depth % BOSS_EVERY === 3;
}

export function themeAt(depth: number): ThemeId {
  return THEME_IDS[floor(max(0, depth - 1) / BOSS_EVERY) % THEME_IDS.length] ?? 'crypt';
}

/** How depth, difficulty and a daily's twist change a floor. */
export function scalingAt(depth: number, difficulty: Difficulty, twist?: TwistId) {
  const chosen = DIFFICULTIES[difficulty];
  const { speed = 1, damage = 1, health = 1 } = (twist && TWISTS[twist].monsters) ?? {};
  const below = max(0, depth - 1);
  return {
    speed: speed * chosen.speed * min(1.3, 1 + 0.012 * below),
    damage: damage * chosen.damage * (1 + 0.085 * below),
    health: health * chosen.health * (1 + 0.24 * below),
    chests: 3 + chosen.chests + min(3, floor(depth / 6)),
    /** The chance that an item climbs from one rarity to the next. */
    rarity: min(0.7, 0.22 + chosen.rarity + 0.017 * below),
    /** The chance that a monster leaves an item. */
    drops: min(0.2, 0.06 * chosen.drops * (1 + 0.02 * below)),
    souls: chosen.souls * (1 + 0.05 * below),
  };
}

export type Scaling = ReturnType<typeof scalingAt>;
