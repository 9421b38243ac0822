import type { CSSProperties } from 'react';
import { type Point, ROW_STEP, STAGE } from '@/lib/games/autobattler/client/layout';

/** A box around a point of the stage. Its size is in hexes' widths. */
export function boxAt({ x, y }: Point, width = 1, height = ROW_STEP): CSSProperties {
  return {
    left: `${((x - width / 2) / STAGE.width) * 100}%`,
    top: `${((y - height / 2) / STAGE.height) * 100}%`,
    width: `${(width / STAGE.width) * 100}%`,
    height: `${(height / STAGE.height) * 100}%`,
  };
}
