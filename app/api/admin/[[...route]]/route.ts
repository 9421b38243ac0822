import { adminEndpoints } from '@/lib/admin/endpoints';
import { gameData } from '@/lib/catalogue/data';
import { scheduleEndpoints } from '@/lib/games/connect-four/server/arena/schedules';
import { match3AdminEndpoints } from '@/lib/games/match3/server/editor/endpoints';
import { createApi } from '@/lib/platform/api/app';

export const runtime = 'edge';
export const preferredRegion = 'home';

const handler = createApi([
  ...adminEndpoints(gameData),
  ...match3AdminEndpoints,
  ...scheduleEndpoints,
]);

export { handler as DELETE, handler as GET, handler as PATCH, handler as POST, handler as PUT };
