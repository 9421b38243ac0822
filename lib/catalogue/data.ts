import { autobattlerData } from '@/lib/games/autobattler/server/data';
import { connectFourData } from '@/lib/games/connect-four/server/data';
import { dungeonData } from '@/lib/games/dungeon/server/data';
import { match3Data } from '@/lib/games/match3/server/data';
import { raycasterData } from '@/lib/games/raycaster/server/data';
import type { GameData } from '@/lib/platform/game-data';

export const gameData: readonly GameData[] = [
  connectFourData,
  match3Data,
  autobattlerData,
  raycasterData,
  dungeonData,
];
