import { Difficulty, WeaponType } from './types';

/** The levels in order, each named after its look. */
export const THEMES = [
  'cells',
  'cellar',
  'sewer',
  'library',
  'crypt',
  'foundry',
  'throne',
] as const;

export type ThemeName = (typeof THEMES)[number];

export const LEVEL_COUNT = THEMES.length;
export const VARIANT_COUNT = 5;

export function themeOf(level: number): ThemeName {
  return THEMES[level] ?? 'cells';
}

/** What the play events call a level. */
export function subjectOf(level: number): string {
  return `level:${level + 1}`;
}

/** `menace` multiplies the enemies' speed and damage. */
export const DIFFICULTIES: Record<Difficulty, { health: number; menace: number }> = {
  [Difficulty.EASY]: { health: 150, menace: 0.7 },
  [Difficulty.NORMAL]: { health: 100, menace: 1 },
  [Difficulty.HARD]: { health: 75, menace: 1.5 },
};

/** Who starts at a later level gets the weapons that the levels before it hold. */
export const FIRST_CARRIED_IN: Record<WeaponType, number> = {
  [WeaponType.KNIFE]: 0,
  [WeaponType.PISTOL]: 0,
  [WeaponType.MACHINE_PISTOL]: 1,
  [WeaponType.CHAINSAW]: 2,
  [WeaponType.ASSAULT_RIFLE]: 3,
  [WeaponType.HEAVY_MG]: 5,
  [WeaponType.SHOTGUN]: 2,
  [WeaponType.CROSSBOW]: 4,
  [WeaponType.LAUNCHER]: 5,
};

export const SCORES = { treasure: 250, secret: 500, level: 1000 };

export const HEALING = { HEALTH_SMALL: 25, HEALTH_LARGE: 50 };
