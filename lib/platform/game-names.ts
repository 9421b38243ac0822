/** The names under which routes, saves and events file a game's data. */
export const GAME_NAMES = [
  'connect-four',
  'match3',
  'autobattler',
  'raycaster',
  'dungeon',
] as const;

export type GameName = (typeof GAME_NAMES)[number];
