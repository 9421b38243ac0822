'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { hudPress } from '@/components/ui/hud-press';
import { runLoop } from '@/lib/canvas/loop';
import { keepSharp, penFor } from '@/lib/canvas/surface';
import { drawMap, MAP_COLOURS, SHAPES } from '@/lib/games/raycaster/client/automap';
import type { Hud } from '@/lib/games/raycaster/client/hud';
import type { LevelSession } from '@/lib/games/raycaster/client/level-session';
import styles from './play.module.css';

const DRAWS_PER_SECOND = 15;

const LEGEND = [
  ['enemy', 'cross'],
  ['goal', 'flag'],
  ['exit', 'star'],
  ['gold', 'ring'],
  ['silver', 'diamond'],
] as const;

interface Props {
  readonly session: LevelSession;
  readonly hud: Hud;
}

/** Small in a corner, or the whole level in the middle. A tap changes between the two. */
export function MapView({ session, hud }: Props) {
  const t = useTranslations('raycaster.map');
  const showsMap = useStore(session.store, (state) => state.showsMap);
  const holder = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const canvas = holder.current;
    const life = new AbortController();
    if (canvas) {
      const paint = () => {
        const { play, showsMap: isWhole } = session.store.getState();
        return play && drawMap(penFor(canvas), play.world, isWhole, play.ghost);
      };
      const step = () => session.store.getState().phase === 'playing' && paint();
      keepSharp(canvas, paint, life.signal);
      runLoop({ stepsPerSecond: DRAWS_PER_SECOND, step, draw: () => undefined }, life.signal);
    }
    return () => life.abort();
  }, [session]);

  return (
    <button
      type="button"
      aria-label={t('position', {
        column: hud.column,
        row: hud.row,
        facing: t(`facing.${hud.facing}`),
      })}
      aria-expanded={showsMap}
      {...hudPress(() => session.toggleMap())}
      className={clsx(
        styles.plate,
        'pointer-events-auto absolute overflow-hidden',
        showsMap
          ? '-translate-x-1/2 top-16 left-1/2 z-10 w-[min(92vw,100dvh-10rem,100dvh-var(--tray)-4rem)] p-3 short:top-2 short:w-[calc(100dvh-4rem)]'
          : 'top-3 right-3 w-36 short:top-2 short:w-24 max-sm:w-24',
      )}
    >
      <span className="relative block aspect-square">
        <canvas ref={holder} className="absolute inset-0 size-full" />
      </span>
      {showsMap && (
        <span className="mt-2 flex flex-wrap justify-center gap-x-3 text-xs">
          {LEGEND.map(([thing, shape]) => (
            <span key={thing} className="flex items-center gap-1">
              <svg aria-hidden="true" viewBox="-.75 -.75 1.5 1.5" className="size-4">
                <path d={SHAPES[shape]} fill={MAP_COLOURS[thing]} />
              </svg>
              {t(`legend.${thing}`)}
            </span>
          ))}
        </span>
      )}
    </button>
  );
}
