'use client';

import { useCallback, useEffect, useRef } from 'react';
import { keepSharp, type Pen, penFor, type SurfaceSize } from '@/lib/canvas/surface';
import { paintBackdrop } from '@/lib/games/match3/client/art/backdrops';
import { type Emblem, paintEmblem } from '@/lib/games/match3/client/art/emblems';
import { SKINS, useSkinChoice } from '@/lib/games/match3/client/art/skins';
import type { Theme } from '@/lib/games/match3/content/design';

/** The skin to show where a campaign has this theme. */
export function useSkin(theme: Theme): Theme {
  return useSkinChoice(({ skin }) => skin) ?? theme;
}

/** Fills the window, behind the page, unless it is given another place. */
export function Backdrop({
  theme,
  className = '-z-10 fixed inset-0 h-lvh w-full',
}: {
  theme: Theme;
  className?: string;
}) {
  const paint = useCallback(
    (pen: Pen, { width, height }: SurfaceSize) => paintBackdrop(pen, width, height, theme),
    [theme],
  );
  return <Painting paint={paint} className={className} />;
}

export function EmblemPicture({
  emblem,
  skin,
  className,
}: {
  emblem: Emblem;
  skin: Theme;
  className: string;
}) {
  const paint = useCallback(
    (pen: Pen, { width }: SurfaceSize) => paintEmblem(pen, width, emblem, SKINS[skin].cut),
    [emblem, skin],
  );
  return <Painting paint={paint} className={`shrink-0 ${className}`} />;
}

/** `paint` must keep its identity, or the canvas is painted anew. */
export function Painting({
  paint,
  className,
}: {
  paint(pen: Pen, size: SurfaceSize): void;
  className: string;
}) {
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const life = new AbortController();
    const element = canvas.current;
    if (element) {
      keepSharp(element, (size) => paint(penFor(element), size), life.signal);
    }
    return () => life.abort();
  }, [paint]);

  return <canvas ref={canvas} className={className} />;
}
