import { connectFourHooks } from '@/lib/games/connect-four/server/hooks';
import { raycasterHooks } from '@/lib/games/raycaster/server/hooks';
import type { GameHooks } from '@/lib/platform/game-hooks';

export const gameHooks: readonly GameHooks[] = [connectFourHooks, raycasterHooks];
