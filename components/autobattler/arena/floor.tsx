import { useEffect, useRef } from 'react';
import { keepSharp, penFor } from '@/lib/canvas/surface';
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
        ({ width, height }) => {
          pen.scale(width / STAGE.width, height / STAGE.height);
          paintFloor(pen);
        },
        life.signal,
      );
    }
    return () => life.abort();
  }, []);

  return <canvas ref={canvas} className="absolute size-full" />;
}
