import { gameData } from '@/lib/catalogue/data';
import { gameHooks } from '@/lib/catalogue/server';
import { createApi } from '@/lib/platform/api/app';
import { platformEndpoints } from '@/lib/platform/endpoints';

export const runtime = 'edge';

const handler = createApi(platformEndpoints(gameHooks, gameData));

export { handler as DELETE, handler as GET, handler as PATCH, handler as POST, handler as PUT };
