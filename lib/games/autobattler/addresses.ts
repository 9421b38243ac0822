export const addresses = {
  menu: '/autobattler',
  quickStart: '/autobattler/new',
  game: (id: string) => `/autobattler/games/${id}`,
} as const;
