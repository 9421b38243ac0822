import { idsOf } from './ids';

/** Factors on the monsters and the loot, but for `chests` and `rarity`, which are added. */
export const DIFFICULTIES = {
  easy: { speed: 0.85, damage: 0.6, health: 0.85, chests: 0, rarity: 0, drops: 1, souls: 1 },
  medium: { speed: 1, damage: 1, health: 1, chests: 1, rarity: 0.04, drops: 1.2, souls: 1.5 },
  hard: { speed: 1.12, damage: 1.5, health: 1.2, chests: 2, rarity: 0.08, drops: 1.4, souls: 2 },
  hellish: { speed: 1.25, damage: 2.2, health: 1.4, chests: 3, rarity: 0.14, drops: 1.7, souls: 3 },
} as const;

export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_IDS = idsOf(DIFFICULTIES);
