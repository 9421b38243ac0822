import { useEffect, useRef } from 'react';
import { keepSharp, penFor } from '@/lib/canvas/surface';
import { paintFloor } from '@/lib/games/autobattler/client/art/floor';
import { EVEN_ROWS, type Rows, STAGE } from '@/lib/games/autobattler/client/layout';

export function Floor({ rows = EVEN_ROWS }: { rows?: Rows }) {
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const life = new AbortController();
    if (canvas.current) {
      const pen = penFor(canvas.current);
      keepSharp(
        canvas.current,
        ({ width, height }) => {
          pen.scale(width / STAGE.width, height / STAGE.height);
          paintFloor(pen, rows);
        },
        life.signal,
      );
    }
    return () => life.abort();
  }, [rows]);

  return <canvas ref={canvas} className="absolute size-full" />;
}
