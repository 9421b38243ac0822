import { archiveRoutes } from './contracts/archive';
import { chatRoutes } from './contracts/chat';
import { competitionRoutes } from './contracts/competition';
import { puzzleRunRoutes } from './contracts/daily';
import { gameRoutes } from './contracts/games';
import { opponentRoutes } from './contracts/opponents';
import { tournamentRoutes } from './contracts/tournaments';

export * from './contracts/archive';
export * from './contracts/chat';
export * from './contracts/competition';
export * from './contracts/daily';
export * from './contracts/games';
export * from './contracts/opponents';
export * from './contracts/tournaments';

export const connectFourRoutes = {
  ...gameRoutes,
  ...competitionRoutes,
  ...opponentRoutes,
  ...tournamentRoutes,
  ...chatRoutes,
  ...archiveRoutes,
  ...puzzleRunRoutes,
} as const;
