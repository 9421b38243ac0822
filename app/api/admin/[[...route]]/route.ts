import { adminEndpoints } from '@/lib/admin/endpoints';
import { gameData } from '@/lib/catalogue/data';
import { createApi } from '@/lib/platform/api/app';

export const runtime = 'edge';

const handler = createApi([...adminEndpoints(gameData)]);

export { handler as DELETE, handler as GET, handler as PATCH, handler as POST, handler as PUT };
