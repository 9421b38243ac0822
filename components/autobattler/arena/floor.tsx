import { useEffect, useRef } from 'react';
import { keepSharp, penFor } from '@/lib/canvas/surface';
import { within } from '@/lib/games/autobattler/client/art/brushes';
import { paintFloor } from '@/lib/games/autobattler/client/art/floor';
import { STAGE } from '@/lib/games/autobattler/client/layout';

export function Floor() {
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const life = new AbortController();
    if (canvas.current) {
      const pen = penFor(canvas.current);
      keepSharp(
        canvas.current,
        ({ width }) => within(pen, 0, 0, width / STAGE.width, () => paintFloor(pen)),
        life.signal,
      );
    }
    return () => life.abort();
  }, []);

  return <canvas ref={canvas} className="absolute size-full" />;
}
