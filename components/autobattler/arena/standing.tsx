import { useLayoutEffect, useRef } from 'react';
import { keepSharp, penFor, type SurfaceSize } from '@/lib/canvas/surface';
import { within } from '@/lib/games/autobattler/client/art/brushes';
import type { Look } from '@/lib/games/autobattler/client/attention';
import { Figure } from '@/lib/games/autobattler/client/creatures/figure';
import { AT_REST, idle } from '@/lib/games/autobattler/client/creatures/poses';
import { sheets } from '@/lib/games/autobattler/client/creatures/sheets';
import type { Side } from '@/lib/games/autobattler/rules/combat/hexes';
import { wantsLessMotion } from '@/lib/platform/browser/preferences';
import styles from './arena.module.css';

/** Idling is slow, and planning is most of a game, so this spares the battery. */
const FRAME_MS = 80;
/** In figures' widths: the canvas's side, and how far down it the middle of the hex is. */
const SIDE = 2;
const MIDDLE = 1.3;

const painters = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;

/** One timer for all, so that the page changes once per frame. Returns how to stop. */
function animate(paint: () => void): () => void {
  painters.add(paint);
  timer ??= setInterval(() => {
    for (const each of document.hidden || wantsLessMotion() ? [] : painters) {
      each();
    }
  }, FRAME_MS);
  return () => {
    painters.delete(paint);
    if (painters.size === 0) {
      clearInterval(timer);
      timer = undefined;
    }
  };
}

/** A creature that idles on its hex or bench place. */
export function Standing({ look: { kind, stars, items }, side }: { look: Look; side: Side }) {
  const ref = useRef<HTMLCanvasElement>(null);
  // As text, because the list is a new one after every action.
  const carried = JSON.stringify(items);

  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) {
      return;
    }
    const pen = penFor(canvas);
    const offset = Math.random() * 10;
    let figure: Figure | undefined;

    function paint(): void {
      const pixels = pen.canvas.width / SIDE;
      figure ??= new Figure({ kind, stars, items: JSON.parse(carried) }, side, pixels, false);
      const pose = wantsLessMotion()
        ? AT_REST
        : idle(figure.puppet.rig.gait, offset + performance.now() / 1000);
      pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
      within(pen, (SIDE / 2) * pixels, MIDDLE * pixels, pixels, () => {
        figure?.drawBase(pen, 0, 0);
        figure?.drawCreature(pen, 0, 0, side === 0 ? 1 : -1, pose);
        figure?.drawBadges(pen, 0, 0);
      });
    }

    const life = new AbortController();
    const repaint = ({ width, density }: SurfaceSize) => {
      // It lies between the screen's pixels, which blurs it unless it has finer ones.
      canvas.width = canvas.height = density < 2 ? 2 * width : width;
      figure = undefined;
      paint();
    };
    keepSharp(canvas, repaint, life.signal);
    const stops = [
      () => life.abort(),
      animate(() => figure && paint()),
      sheets.subscribe((now, before) => figure && now[kind] !== before[kind] && paint()),
    ];
    return () => {
      for (const stop of stops) {
        stop();
      }
    };
  }, [kind, stars, carried, side]);

  return <canvas ref={ref} className={styles.standing} />;
}
