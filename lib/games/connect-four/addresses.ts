import { isClassic, type Size, type Tag } from './rules/board';
import { writeMoves } from './rules/notation';

interface Shown {
  readonly size: Size;
  readonly moves: readonly number[];
  /** A side line, from the first move on. */
  readonly line?: readonly number[];
  /** How many moves of the side line, or else of the game, are on the board; all of them if left out. */
  readonly ply?: number;
  /** The online game whose players' names are shown. */
  readonly gameId?: string;
  /** Or the names themselves, for a game that no server knows. */
  readonly names?: Readonly<Record<Tag, string>>;
}

function analysisOf(shown: Shown): string {
  const { size, moves, line = moves, ply = line.length, gameId, names } = shown;
  const query = new URLSearchParams({
    ...(gameId && { game: gameId }),
    ...(names && { red: names[1], yellow: names[2] }),
    ...(!isClassic(size) && { size: `${size.x}x${size.y}` }),
    ...(ply < line.length && { ply: String(ply) }),
    moves: writeMoves(moves),
    ...(writeMoves(line) !== writeMoves(moves) && { line: writeMoves(line) }),
  });
  return `/connect-four/analysis?${query}`;
}

export const addresses = {
  menu: '/connect-four',
  localSetup: '/connect-four/local',
  localGame: '/connect-four/local/play',
  botGame: '/connect-four/local/play?new',
  gameAgainst: (bot: string) => `/connect-four/local/play?new=${bot}`,
  online: '/connect-four/online',
  create: '/connect-four/online/create',
  join: '/connect-four/online/join',
  pairing: (pool: string) => `/connect-four/online/pairing/${pool}`,
  invite: (code: string) => `/connect-four/invite/${code}`,
  game: (id: string) => `/connect-four/games/${id}`,
  challenge: (friendId: string) => `/connect-four/online/create?friend=${friendId}`,
  openChallenge: '/connect-four/online/create?open',
  challenges: '/connect-four/challenges',
  tournaments: '/connect-four/tournaments',
  newTournament: '/connect-four/tournaments/new',
  tournament: (id: string) => `/connect-four/tournaments/${id}`,

  live: '/connect-four/live',
  leaderboard: '/connect-four/leaderboard',
  /** `me` stands for whoever opens it. */
  player: (id: string) => `/connect-four/players/${id}`,
  analysis: '/connect-four/analysis',
  analysisOf,
  puzzles: '/connect-four/puzzles',
  puzzle: (number: number) => `/connect-four/puzzles/${number}`,
  /** From there, Next leads to another puzzle near the player's rating. */
  ratedPuzzle: (number: number) => `/connect-four/puzzles/${number}?rated`,
  rush: '/connect-four/puzzles/rush',
  daily: '/connect-four/daily',
  book: '/connect-four/book.bin',
  repertoire: '/connect-four/repertoire.txt',
} as const;
