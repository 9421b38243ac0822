import type { MonsterId } from './monsters';

export const THEME_IDS = ['crypt', 'grove', 'glacier', 'forge'] as const;
export type ThemeId = (typeof THEME_IDS)[number];

interface Theme {
  /** The first three appear from the theme's first floor, and each floor adds two. */
  readonly monsters: readonly MonsterId[];
  readonly lesserBoss: MonsterId;
  /** The seed picks one. */
  readonly bosses: readonly [MonsterId, MonsterId];
}

export const THEMES: Readonly<Record<ThemeId, Theme>> = {
  crypt: {
    monsters: ['rat', 'skeleton', 'archer', 'bat', 'slime', 'necromancer', 'knight'],
    lesserBoss: 'gravedigger',
    bosses: ['boneKing', 'bellWidow'],
  },
  grove: {
    monsters: ['puffcap', 'spider', 'slime', 'beetle', 'toad', 'shaman', 'bat'],
    lesserBoss: 'broodQueen',
    bosses: ['sporeMother', 'elderRoot'],
  },
  glacier: {
    monsters: ['wraith', 'knight', 'archer', 'yeti', 'eye', 'necromancer', 'bat'],
    lesserBoss: 'tusker',
    bosses: ['frostWarden', 'rimeWyrm'],
  },
  forge: {
    monsters: ['imp', 'bomber', 'beetle', 'furnace', 'knight', 'eye', 'shaman'],
    lesserBoss: 'slagGolem',
    bosses: ['forgeTyrant', 'brassColossus'],
  },
};
