import type { MonsterId } from './monsters';

export const THEME_IDS = ['crypt', 'grove', 'glacier', 'forge'] as const;
export type ThemeId = (typeof THEME_IDS)[number];

interface Theme {
  /** The first three appear from the theme's first floor, and each floor adds two. */
  readonly monsters: readonly MonsterId[];
  readonly boss: MonsterId;
}

export const THEMES: Readonly<Record<ThemeId, Theme>> = {
  crypt: {
    monsters: ['rat', 'skeleton', 'archer', 'bat', 'slime', 'necromancer', 'knight'],
    boss: 'boneKing',
  },
  grove: {
    monsters: ['puffcap', 'spider', 'slime', 'beetle', 'toad', 'shaman', 'bat'],
    boss: 'sporeMother',
  },
  glacier: {
    monsters: ['wraith', 'knight', 'archer', 'yeti', 'eye', 'necromancer', 'bat'],
    boss: 'frostWarden',
  },
  forge: {
    monsters: ['imp', 'bomber', 'beetle', 'furnace', 'knight', 'eye', 'shaman'],
    boss: 'forgeTyrant',
  },
};
