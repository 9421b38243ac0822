import type { CSSProperties } from 'react';
import {
  EVEN_ROWS,
  PLANNING_ROWS,
  type Point,
  type Rows,
  STAGE,
} from '@/lib/games/autobattler/client/layout';
import { isWatching } from '@/lib/games/autobattler/client/table';
import { useAttention, useGame } from '../context';

/** Both halves are alike whenever there is another's board to look at. */
export function useRows(): Rows {
  const isScouting = useAttention(({ scouted }) => scouted !== null);
  const isLookingOn = useGame(({ fight, state }) => fight !== null || isWatching(state));
  return isScouting || isLookingOn ? EVEN_ROWS : PLANNING_ROWS;
}

/** A box around a point of the stage. Its size is in hexes' widths. */
export function boxAt({ x, y }: Point, width: number, height: number): CSSProperties {
  return {
    left: `${((x - width / 2) / STAGE.width) * 100}%`,
    top: `${((y - height / 2) / STAGE.height) * 100}%`,
    width: `${(width / STAGE.width) * 100}%`,
    height: `${(height / STAGE.height) * 100}%`,
  };
}
