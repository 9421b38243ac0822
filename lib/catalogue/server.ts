import { autobattlerHooks } from '@/lib/games/autobattler/server/hooks';
import { connectFourHooks } from '@/lib/games/connect-four/server/hooks';
import type { GameHooks } from '@/lib/platform/game-hooks';

export const gameHooks: readonly GameHooks[] = [connectFourHooks, autobattlerHooks];
