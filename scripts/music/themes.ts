import type { Theme } from '@/lib/canvas/music/score';
import { THEME as autobattler } from '@/lib/games/autobattler/client/music';
import { THEME as connectFour } from '@/lib/games/connect-four/client/music';
import { CAMP_THEME, CELLAR_THEME } from '@/lib/games/dungeon/client/music';
import { THEME as match3 } from '@/lib/games/match3/client/music';
import { THEMES as raycaster } from '@/lib/games/raycaster/client/music';

/** The raycaster's levels differ only in key, so its first stands for all. */
export const THEMES = {
  'connect-four': connectFour,
  match3,
  autobattler,
  raycaster: raycaster[0] as Theme,
  dungeon: CELLAR_THEME,
  'dungeon-camp': CAMP_THEME,
};

export type ThemeName = keyof typeof THEMES;
