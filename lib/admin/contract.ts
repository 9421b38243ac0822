import type { RouteTable } from '@/lib/platform/api/route';
import { metricRoutes } from './metrics/contract';
import { moderationRoutes } from './moderation/contract';

export const adminRoutes = { ...metricRoutes, ...moderationRoutes } satisfies RouteTable;
