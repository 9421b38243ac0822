export const addresses = {
  menu: '/dungeon',
  /** Continues the saved run, or starts one at the last difficulty. */
  play: '/dungeon/play',
  quickStart: '/dungeon/play',
  daily: '/dungeon/daily',
  coop: '/dungeon/coop',
  join: '/dungeon/coop/join',
  invite: (code: string) => `/dungeon/invite/${code}`,
  room: (id: string) => `/dungeon/rooms/${id}`,
} as const;
