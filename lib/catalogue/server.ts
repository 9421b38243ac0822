import { autobattlerHooks } from '@/lib/games/autobattler/server/hooks';
import { connectFourHooks } from '@/lib/games/connect-four/server/hooks';
import { dungeonHooks } from '@/lib/games/dungeon/server/hooks';
import { match3Hooks } from '@/lib/games/match3/server/hooks';
import { raycasterHooks } from '@/lib/games/raycaster/server/hooks';
import type { GameHooks } from '@/lib/platform/game-hooks';

export const gameHooks: readonly GameHooks[] = [
  connectFourHooks,
  match3Hooks,
  autobattlerHooks,
  raycasterHooks,
  dungeonHooks,
];
