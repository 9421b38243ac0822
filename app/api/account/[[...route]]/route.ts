import { gameData } from '@/lib/catalogue/data';
import { createApi } from '@/lib/platform/api/app';
import { accountEndpoints } from '@/lib/platform/players/accounts';

// The edge has no native scrypt.
export const runtime = 'nodejs';

const handler = createApi(accountEndpoints(gameData));

export { handler as DELETE, handler as GET, handler as PATCH, handler as POST, handler as PUT };
