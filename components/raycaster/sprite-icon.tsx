'use client';

import { clsx } from 'clsx';
import { useEffect, useRef } from 'react';
import { penFor } from '@/lib/canvas/surface';
import { getTexture, type TextureName } from '@/lib/games/raycaster/client/art/textures';

/** One of the game's own sprites, as decoration. */
export function SpriteIcon({ name, className }: { name: TextureName; className: string }) {
  const holder = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const { width, height, pixels } = getTexture(name);
    if (holder.current) {
      const image = new ImageData(new Uint8ClampedArray(pixels.slice().buffer), width, height);
      penFor(Object.assign(holder.current, { width, height })).putImageData(image, 0, 0);
    }
  }, [name]);

  return <canvas ref={holder} className={clsx('shrink-0 object-contain', className)} />;
}
