'use client';

import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import { clamp, mix, range } from '@/lib/engine/math';
import { readSign } from '@/lib/games/match3/client/editor/brushes';
import { fitLayout } from '@/lib/games/match3/client/editor/sketch';
import type { Place } from '@/lib/games/match3/rules/board';
import type { Level } from '@/lib/games/match3/rules/level';
import { trackAt } from '@/lib/games/match3/rules/tracks';
import { useTrackName } from '../use-track-name';

const STEPS: Record<string, Place> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Props {
  readonly level: Level;
  /** All cells of one stroke come with the same `stroke`. */
  onPaint(place: Place, stroke?: object): void;
}

/** A button over each cell of the sketch. Pointers paint strokes; keys move a cursor and paint. */
export function PaintGrid({ level: { layout, tracks }, onPaint }: Props) {
  const t = useTranslations('match3Editor');
  const tBoard = useTranslations('match3.board');
  const trackName = useTrackName();
  const { width, height, cell, left, top } = fitLayout(layout);
  const [focused, setFocused] = useState<Place>({ x: 0, y: 0 });
  const stroke = useRef<{ last: Place } | null>(null);
  const onBoard = ({ x, y }: Place) => ({ x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) });
  const cursor = onBoard(focused);

  function drag({ currentTarget, clientX, clientY, type }: PointerEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const to = {
      x: Math.floor(((clientX - box.left) / box.width) * width),
      y: Math.floor(((clientY - box.top) / box.height) * height),
    };
    stroke.current = type === 'pointerdown' ? { last: to } : stroke.current;
    if (stroke.current) {
      for (const place of lineBetween(stroke.current.last, to)) {
        onPaint(place, stroke.current);
      }
      stroke.current.last = to;
    }
  }

  function steer(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step) {
      event.preventDefault();
      const to = onBoard({ x: cursor.x + step.x, y: cursor.y + step.y });
      event.currentTarget.querySelectorAll('button')[to.y * width + to.x]?.focus();
      if (event.shiftKey) {
        onPaint(to);
      }
    }
  }

  function labelOf({ x, y }: Place): string {
    const { brush, isOnJelly } = readSign(layout[y]?.[x] ?? '');
    const jelly = isOnJelly ? [tBoard('jelly', { layers: 1 })] : [];
    const place = tBoard('place', { row: y + 1, column: x + 1 });
    return [t(`brushes.${brush}.name`), ...jelly, trackName(trackAt(tracks, { x, y })), place]
      .filter(Boolean)
      .join(', ');
  }

  return (
    <fieldset
      aria-label={t('board.label')}
      onKeyDown={steer}
      onPointerDown={(event) => {
        // A cell that a double tap has only just uncovered lets the press through to the grid.
        if (event.button === 0 && event.isPrimary && event.target !== event.currentTarget) {
          event.currentTarget.setPointerCapture(event.pointerId);
          drag(event);
        }
      }}
      onPointerMove={(event) => event.isPrimary && drag(event)}
      onLostPointerCapture={() => {
        stroke.current = null;
      }}
      className="absolute grid min-w-0 cursor-crosshair touch-none select-none"
      style={{
        inset: `${100 * top}% ${100 * left}%`,
        width: `${100 * cell * width}%`,
        height: `${100 * cell * height}%`,
        gridTemplate: `repeat(${height}, 1fr) / repeat(${width}, 1fr)`,
      }}
    >
      {range(width * height).map((index) => {
        const place = { x: index % width, y: Math.floor(index / width) };
        return (
          <button
            key={index}
            type="button"
            aria-label={labelOf(place)}
            tabIndex={place.x === cursor.x && place.y === cursor.y ? 0 : -1}
            onFocus={() => setFocused(place)}
            // A pointer's click has a count, and has painted already.
            onClick={({ detail }) => detail === 0 && onPaint(place)}
            className="-outline-offset-2 touch-none rounded-lg border border-cream/5 hover:bg-cream/15"
          />
        );
      })}
    </fieldset>
  );
}

/** A fast stroke skips cells between two of the pointer's events. */
function lineBetween(from: Place, to: Place): Place[] {
  const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return range(steps).map((step) => ({
    x: Math.round(mix(from.x, to.x, (step + 1) / steps)),
    y: Math.round(mix(from.y, to.y, (step + 1) / steps)),
  }));
}
