import { apiAreas } from '@/lib/catalogue/api-areas';
import { createApi, implement } from '@/lib/platform/api/app';
import { describeApi } from '@/lib/platform/api/openapi';
import { descriptionRoutes } from '@/lib/platform/site/contract';

export const runtime = 'edge';
export const preferredRegion = 'home';

const document = describeApi(apiAreas);
const handler = createApi(implement(descriptionRoutes, { openapi: async () => document }));

export { handler as DELETE, handler as GET, handler as PATCH, handler as POST, handler as PUT };
