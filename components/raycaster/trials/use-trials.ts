import { useRead } from '@/components/ui/use-read';
import type { raycasterRoutes } from '@/lib/games/raycaster/contract';
import { clientFor } from '@/lib/platform/browser/client';
import { request } from '@/lib/platform/browser/player';

export const trialClient = clientFor<typeof raycasterRoutes>(request);

export function useTrials() {
  return useRead(trialClient.query('/api/raycaster/trials'));
}
