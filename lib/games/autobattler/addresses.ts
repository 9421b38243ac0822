export const addresses = {
  menu: '/autobattler',
  quickStart: '/autobattler/new',
  ladder: '/autobattler/ladder',
  pairing: '/autobattler/ladder/pairing',
  game: (id: string) => `/autobattler/games/${id}`,
} as const;
