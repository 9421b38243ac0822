export const addresses = {
  menu: '/dungeon',
  /** Continues the saved run, or starts one at the last difficulty. */
  play: '/dungeon/play',
  quickStart: '/dungeon/play',
} as const;
