export const addresses = {
  menu: '/connect-four',
  localSetup: '/connect-four/local',
  localGame: '/connect-four/local/play',
  botGame: '/connect-four/local/play?new',
  online: '/connect-four/online',
  create: '/connect-four/online/create',
  join: '/connect-four/online/join',
  invite: (code: string) => `/connect-four/invite/${code}`,
  game: (id: string) => `/connect-four/games/${id}`,
} as const;
