import { connectFourHooks } from '@/lib/games/connect-four/server/hooks';
import { dungeonHooks } from '@/lib/games/dungeon/server/hooks';
import type { GameHooks } from '@/lib/platform/game-hooks';

export const gameHooks: readonly GameHooks[] = [connectFourHooks, dungeonHooks];
