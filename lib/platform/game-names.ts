/** The names under which routes, saves and events file a game's data. */
export const GAME_NAMES = [
  'connect-four',
  'match3',
  'autobattler',
  'raycaster',
  'dungeon',
] as const;

export type GameName = (typeof GAME_NAMES)[number];

/** Whatever players meet in, with a code and a channel: a game, or a party. */
export const ROOM_KINDS = [...GAME_NAMES, 'party'] as const;

export type RoomKind = (typeof ROOM_KINDS)[number];

/** The game whose page or route this is: `/match3/map` or `/api/match3/stats`. */
export function gameOfPath(path: string): GameName | undefined {
  const kind = kindOfPath(path);
  return kind === 'party' ? undefined : kind;
}

export function kindOfPath(path: string): RoomKind | undefined {
  const [, first] = path.replace(/^\/api\//, '/').split('/');
  return ROOM_KINDS.find((name) => name === first);
}
