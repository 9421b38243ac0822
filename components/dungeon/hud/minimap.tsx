import { clsx } from 'clsx';
import { useEffect, useRef } from 'react';
import { penFor } from '@/lib/canvas/surface';
import { paintMap } from '@/lib/games/dungeon/client/view/map';
import { usePlay, usePlayState } from '../use-play';

export function Minimap({ className }: { className: string }) {
  const { world } = usePlay();
  const hero = usePlayState((state) => state.hero);
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    if (canvas.current) {
      paintMap(penFor(canvas.current), world, hero);
    }
  }, [world, hero]);

  return (
    <canvas
      ref={canvas}
      width={world.level.width}
      height={world.level.height}
      className={clsx('[image-rendering:pixelated]', className)}
    />
  );
}
