import type { GameName } from '../game-names';

export const partyAddresses = {
  start: '/party',
  /** Opens a party with this game chosen. */
  startWith: (game: GameName) => `/party?game=${game}`,
  party: (code: string) => `/party/${code}`,
  screen: (code: string) => `/party/${code}/screen`,
  /** The table as it stood after so many rounds. */
  podium: (podiumId: string, rounds: number) => `/party/podium/${podiumId}/${rounds}`,
  /** Every game that has rounds has this page. */
  round: (game: GameName, code: string) => `/${game}/party/${code}`,
} as const;

/** Whether the page follows a party by itself. */
export function isPartyPath(path: string): boolean {
  return /\/party\/\d/.test(path);
}
