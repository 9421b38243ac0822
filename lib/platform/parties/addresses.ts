import type { GameName } from '../game-names';

export const partyAddresses = {
  start: '/party',
  /** Opens a party with this game chosen. */
  startWith: (game: GameName) => `/party?game=${game}`,
  party: (code: string) => `/party/${code}`,
  screen: (code: string) => `/party/${code}/screen`,
  podium: (podiumId: string) => `/party/podium/${podiumId}`,
  /** Every game that has rounds has this page. */
  round: (game: GameName, code: string) => `/${game}/party/${code}`,
} as const;
