import type { Endpoint } from '@/lib/platform/api/app';
import type { GameData } from '@/lib/platform/game-data';
import { hostEndpoints } from './host/endpoints';
import { metricEndpoints } from './metrics/endpoints';
import { moderationEndpoints } from './moderation/endpoints';
import { noticeEndpoints } from './notices/endpoints';

/** The dashboard's routes. The API kit checks the role for every path under `/api/admin/`. */
export function adminEndpoints(games: readonly GameData[]): Endpoint[] {
  return [
    ...metricEndpoints(games),
    ...moderationEndpoints(games),
    ...noticeEndpoints,
    ...hostEndpoints,
  ];
}
