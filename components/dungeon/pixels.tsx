import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useLayoutEffect, useRef } from 'react';
import { penFor } from '@/lib/canvas/surface';
import { iconOf } from '@/lib/games/dungeon/client/art/items';
import type { Sprite } from '@/lib/games/dungeon/client/art/sprite';

interface Props {
  readonly sprite: Sprite;
  /** CSS pixels per art pixel. Without it, `className` gives the size. */
  readonly zoom?: number;
  readonly className?: string;
}

/** A sprite in the page, for decoration beside a text or label. */
export function Pixels({ sprite, zoom, className }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    if (canvas.current) {
      canvas.current.width = sprite.width;
      canvas.current.height = sprite.height;
      penFor(canvas.current).drawImage(sprite, 0, 0);
    }
  }, [sprite]);

  return (
    <canvas
      ref={canvas}
      style={zoom ? { width: sprite.width * zoom } : undefined}
      className={clsx(
        'pointer-events-none shrink-0 object-contain [image-rendering:pixelated]',
        className,
      )}
    />
  );
}

export function Souls({ count, className }: { count: number; className?: string }) {
  const t = useTranslations('dungeon.hud');
  return (
    <span
      role="img"
      aria-label={t('souls', { count })}
      className={clsx(
        'inline-flex items-center gap-1 font-display font-normal leading-none',
        className,
      )}
    >
      <Pixels sprite={iconOf('soul')} className="h-[0.8em]" />
      {count}
    </span>
  );
}
