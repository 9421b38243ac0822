import type { RouteTable } from '@/lib/platform/api/route';
import { hostRoutes } from './host/contract';
import { metricRoutes } from './metrics/contract';
import { moderationRoutes } from './moderation/contract';
import { noticeRoutes } from './notices/contract';

export const adminRoutes = {
  ...metricRoutes,
  ...moderationRoutes,
  ...noticeRoutes,
  ...hostRoutes,
} satisfies RouteTable;
