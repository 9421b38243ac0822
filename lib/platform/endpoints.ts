import type { Endpoint } from './api/app';
import { dailyEndpoints } from './dailies/endpoints';
import { eventEndpoints } from './events/endpoints';
import { friendEndpoints } from './friends/endpoints';
import type { GameData } from './game-data';
import type { GameHooks } from './game-hooks';
import { partyEndpoints } from './parties/endpoints';
import { partyHooks } from './parties/hooks';
import { guestEndpoints } from './players/guests';
import { profileEndpoints } from './profile/endpoints';
import { realtimeEndpoints } from './realtime/endpoints';
import { runEndpoints } from './runs/endpoints';
import { saveEndpoints } from './saves/endpoints';
import { siteEndpoints } from './site/endpoints';

/** The platform's edge routes. The account routes run on Node and have their own mount. */
export function platformEndpoints(
  games: readonly GameHooks[],
  data: readonly GameData[],
): Endpoint[] {
  const rooms = [...games, partyHooks];
  return [
    ...siteEndpoints(rooms, data),
    ...guestEndpoints,
    ...saveEndpoints(data),
    ...profileEndpoints(data, games),
    ...friendEndpoints(rooms),
    ...partyEndpoints(games),
    ...dailyEndpoints(data),
    ...runEndpoints(data),
    ...realtimeEndpoints(rooms),
    ...eventEndpoints,
  ];
}
