import { clientFor } from '@/lib/platform/browser/client';
import { request } from '@/lib/platform/browser/player';
import type { adminRoutes } from './contract';

export const client = clientFor<typeof adminRoutes>(request);
