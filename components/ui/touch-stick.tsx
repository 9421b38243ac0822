'use client';

import clsx from 'clsx';
import { type PointerEvent, useRef, useState } from 'react';
import { type Tilt, tiltOf } from '@/lib/canvas/input';

/** How far the thumb travels for a full tilt, in CSS pixels. */
const REACH = 44;
const AT_REST: Tilt = { x: 0, y: 0 };

interface Props {
  /** Places and sizes the area in which a thumb can land. `--stick-top` moves the resting stick. */
  readonly className: string;
  /** Its `data-stick`. A stick is of no use to a screen reader. */
  readonly name: string;
  onTilt(tilt: Tilt): void;
}

/** A stick that centres itself wherever a thumb lands. Several can be held at once. */
export function TouchStick({ className, name, onTilt }: Props) {
  const knob = useRef<HTMLDivElement>(null);
  const [grip, setGrip] = useState<{ id: number; x: number; y: number } | null>(null);

  function tilt(to: Tilt): void {
    knob.current?.style.setProperty('translate', `${to.x * REACH}px ${to.y * REACH}px`);
    onTilt(to);
  }

  function press(event: PointerEvent): void {
    if (!grip) {
      event.currentTarget.setPointerCapture(event.pointerId);
      setGrip({ id: event.pointerId, ...pointOf(event) });
    }
  }

  function slide(event: PointerEvent): void {
    if (grip?.id === event.pointerId) {
      const { x, y } = pointOf(event);
      tilt(tiltOf((x - grip.x) / REACH, (y - grip.y) / REACH));
    }
  }

  function release(event: PointerEvent): void {
    if (grip?.id === event.pointerId) {
      setGrip(null);
      tilt(AT_REST);
    }
  }

  return (
    <div
      aria-hidden
      data-stick={name}
      className={clsx('touch-none select-none', className)}
      onPointerDown={press}
      onPointerMove={slide}
      onLostPointerCapture={release}
    >
      <div
        style={{ left: grip?.x ?? '50%', top: grip?.y ?? 'var(--stick-top, 60%)' }}
        className={clsx(
          '-translate-1/2 pointer-events-none absolute grid size-28 place-items-center rounded-full border-2 border-cream/40 bg-night-950/35',
          !grip && 'opacity-55',
        )}
      >
        <div ref={knob} className="size-13 rounded-full bg-cream/70 shadow-lg" />
      </div>
    </div>
  );
}

function pointOf({ clientX, clientY, currentTarget }: PointerEvent) {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
