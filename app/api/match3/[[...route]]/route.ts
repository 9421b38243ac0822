import { match3Endpoints } from '@/lib/games/match3/server/endpoints';
import { createApi } from '@/lib/platform/api/app';

export const runtime = 'edge';
export const preferredRegion = 'home';

const handler = createApi(match3Endpoints);

export { handler as DELETE, handler as GET, handler as PATCH, handler as POST, handler as PUT };
