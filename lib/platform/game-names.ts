/** The names under which routes, saves and events file a game's data. */
export const GAME_NAMES = [
  'connect-four',
  'match3',
  'autobattler',
  'raycaster',
  'dungeon',
] as const;

export type GameName = (typeof GAME_NAMES)[number];

/** The game whose page or route this is: `/match3/map` or `/api/match3/stats`. */
export function gameOfPath(path: string): GameName | undefined {
  const [, first] = path.replace(/^\/api\//, '/').split('/');
  return GAME_NAMES.find((name) => name === first);
}
