import { clsx } from 'clsx';
import { useEffect, useRef } from 'react';
import { penFor } from '@/lib/canvas/surface';
import { paintMap } from '@/lib/games/dungeon/client/view/map';
import { usePlay, usePlayState } from '../use-play';

export function Minimap({ className }: { className: string }) {
  const { world, seat } = usePlay();
  // Painted again whenever the game tells the HUD anything.
  usePlayState((state) => state);
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    if (canvas.current) {
      paintMap(penFor(canvas.current), world, seat.heroIndex);
    }
  });

  return (
    <canvas
      ref={canvas}
      width={world.level.width}
      height={world.level.height}
      className={clsx('[image-rendering:pixelated]', className)}
    />
  );
}
