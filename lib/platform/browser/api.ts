import type { dailyRoutes } from '../dailies/contract';
import type { eventRoutes } from '../events/contract';
import type { friendRoutes } from '../friends/contract';
import type { partyRoutes } from '../parties/contract';
import type { accountRoutes } from '../players/contract';
import type { profileRoutes } from '../profile/contract';
import type { realtimeRoutes } from '../realtime/contract';
import type { runRoutes } from '../runs/contract';
import type { saveRoutes } from '../saves/contract';
import type { siteRoutes } from '../site/contract';
import { clientFor } from './client';
import { request } from './player';

/** Calls the platform's routes as the current player. */
export const client = clientFor<
  | typeof accountRoutes
  | typeof dailyRoutes
  | typeof runRoutes
  | typeof eventRoutes
  | typeof friendRoutes
  | typeof partyRoutes
  | typeof profileRoutes
  | typeof realtimeRoutes
  | typeof saveRoutes
  | typeof siteRoutes
>(request);
