import { raycasterEndpoints } from '@/lib/games/raycaster/server/endpoints';
import { createApi } from '@/lib/platform/api/app';

export const runtime = 'edge';
export const preferredRegion = 'home';

const handler = createApi(raycasterEndpoints);

export { handler as DELETE, handler as GET, handler as PATCH, handler as POST, handler as PUT };
