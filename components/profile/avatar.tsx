import { clsx } from 'clsx';
import { range } from '@/lib/engine/math';

const SIDE = 5;

/** A little mirrored pixel creature, which the player's random id draws and colours. */
export function Avatar({ id, isLarge }: { id: string; isLarge?: boolean }) {
  const bits = Number.parseInt(id.slice(0, 8), 16);
  const hue = Number.parseInt(id.slice(-3), 16) % 360;
  const pixels = range(SIDE * SIDE).map((index) => {
    const [x, y] = [index % SIDE, Math.floor(index / SIDE)];
    const fromEdge = Math.min(x, SIDE - 1 - x);
    const isEye = y === 1 && fromEdge === 1;
    const isFace = y === 2 || (y === 1 && !isEye) || (y === 0 && fromEdge === 1);
    return isFace || (!isEye && (bits >>> (y * 3 + fromEdge)) & 1) ? `M${x} ${y}h1v1h-1z` : '';
  });
  return (
    <svg
      aria-hidden
      viewBox={`-1.5 -1.5 ${SIDE + 3} ${SIDE + 3}`}
      shapeRendering="crispEdges"
      className={clsx('shrink-0', isLarge ? 'size-16 rounded-2xl' : 'size-10 rounded-xl')}
      style={{ background: `oklch(0.33 0.07 ${hue})`, fill: `oklch(0.84 0.14 ${hue})` }}
    >
      <path d={pixels.join('')} />
    </svg>
  );
}
