import { adminRoutes } from '@/lib/admin/contract';
import { autobattlerRoutes } from '@/lib/games/autobattler/contract';
import { connectFourRoutes, scheduleRoutes } from '@/lib/games/connect-four/contract';
import { allDungeonRoutes } from '@/lib/games/dungeon/contract';
import { match3Routes } from '@/lib/games/match3/contract';
import { match3EditorRoutes } from '@/lib/games/match3/editor/contract';
import { allRaycasterRoutes } from '@/lib/games/raycaster/contract';
import type { ApiAreas } from '@/lib/platform/api/openapi';
import { dailyRoutes } from '@/lib/platform/dailies/contract';
import { eventRoutes } from '@/lib/platform/events/contract';
import { friendRoutes } from '@/lib/platform/friends/contract';
import { partyRoutes } from '@/lib/platform/parties/contract';
import { accountRoutes, guestRoutes } from '@/lib/platform/players/contract';
import { profileRoutes } from '@/lib/platform/profile/contract';
import { realtimeRoutes } from '@/lib/platform/realtime/contract';
import { runRoutes } from '@/lib/platform/runs/contract';
import { saveRoutes } from '@/lib/platform/saves/contract';
import { descriptionRoutes, siteRoutes } from '@/lib/platform/site/contract';

/** Every route, for the OpenAPI document. Contracts only, so that no handler joins its bundle. */
export const apiAreas: ApiAreas = {
  Site: { ...siteRoutes, ...descriptionRoutes, ...eventRoutes, ...realtimeRoutes },
  Players: { ...guestRoutes, ...accountRoutes, ...profileRoutes },
  Friends: friendRoutes,
  Parties: partyRoutes,
  Dailies: { ...dailyRoutes, ...runRoutes },
  Admin: adminRoutes,
  Saves: saveRoutes,
  'Connect Four': { ...connectFourRoutes, ...scheduleRoutes },
  'Match-3': match3Routes,
  'Match-3 editor': match3EditorRoutes,
  'Auto-battler': autobattlerRoutes,
  Raycaster: allRaycasterRoutes,
  Dungeon: allDungeonRoutes,
};
