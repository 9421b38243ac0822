'use client';

import { useCallback } from 'react';
import type { Pen, SurfaceSize } from '@/lib/canvas/surface';
import { SKINS } from '@/lib/games/match3/client/art/skins';
import { paintSketch } from '@/lib/games/match3/client/editor/sketch';
import type { Theme } from '@/lib/games/match3/content/design';
import type { Level } from '@/lib/games/match3/rules/level';
import { Painting } from '../painting';

interface Props {
  readonly level: Level;
  readonly theme: Theme;
  /** Must make it square. */
  readonly className: string;
}

export function Sketch({ level: { layout, gemKinds, tracks, fuse }, theme, className }: Props) {
  const paint = useCallback(
    (pen: Pen, size: SurfaceSize) =>
      paintSketch(pen, size, { layout, gemKinds, tracks, fuse }, SKINS[theme]),
    [layout, gemKinds, tracks, fuse, theme],
  );
  return <Painting paint={paint} className={className} />;
}
