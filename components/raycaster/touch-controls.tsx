'use client';

import { clsx } from 'clsx';
import { Crosshair, Hand, Repeat } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ComponentProps, type PointerEvent, useRef } from 'react';
import { useStore } from 'zustand';
import { TouchStick } from '@/components/ui/touch-stick';
import type { Controls } from '@/lib/games/raycaster/client/controls';
import { USABLE } from '@/lib/games/raycaster/client/hud';
import type { LevelSession } from '@/lib/games/raycaster/client/level-session';
import { useOptions } from '@/lib/games/raycaster/client/options';

/** A stick under the left thumb. The right one drags to look, also while it holds the trigger. */
export function TouchControls({
  session,
  controls,
}: {
  session: LevelSession;
  controls: Controls;
}) {
  const t = useTranslations('raycaster.actions');
  const canUse = useStore(session.store, ({ hud }) => USABLE.some((each) => each === hud?.prompt));
  const autoFires = useOptions((options) => options.autoFires);
  const lastX = useRef(new Map<number, number>());

  function grip(event: PointerEvent): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    lastX.current.set(event.pointerId, event.clientX);
  }

  function drag({ pointerId, clientX }: PointerEvent): void {
    const before = lastX.current.get(pointerId);
    if (before !== undefined) {
      controls.look(clientX - before, 'touch');
      lastX.current.set(pointerId, clientX);
    }
  }

  const letGo = ({ pointerId }: PointerEvent) => lastX.current.delete(pointerId);

  return (
    <>
      <div
        className="absolute inset-0 touch-none"
        onPointerDown={grip}
        onPointerMove={drag}
        onLostPointerCapture={letGo}
      />
      <TouchStick
        name="move"
        className="absolute bottom-0 left-0 h-[32dvh] w-[45%] landscape:bottom-14 landscape:h-[60dvh] landscape:w-[30%]"
        onTilt={(tilt) => {
          controls.stick = tilt;
        }}
      />
      <Round
        label={t('fire')}
        className="right-4 bottom-5 size-24 border-accent bg-accent/35 landscape:right-10 landscape:bottom-10"
        onPointerDown={(event) => {
          grip(event);
          controls.holdTrigger(true);
        }}
        onPointerMove={drag}
        onLostPointerCapture={(event) => {
          letGo(event);
          controls.holdTrigger(false);
        }}
      >
        <Crosshair className="size-10" />
      </Round>
      <Round
        label={t('use')}
        className={clsx(
          'right-30 bottom-3 size-16 landscape:right-38 landscape:bottom-5',
          canUse ? 'border-good bg-good/45' : 'border-cream/40 bg-night-950/45',
        )}
        onPointerDown={() => controls.press('use')}
      >
        <Hand />
      </Round>
      <Round
        label={t('nextWeapon')}
        className="right-30 bottom-21 size-14 border-cream/40 bg-night-950/45 landscape:right-6 landscape:bottom-38"
        onPointerDown={() => controls.press('nextWeapon')}
      >
        <Repeat />
      </Round>
      <Round
        label={t('autoFire')}
        aria-pressed={autoFires}
        className="right-4 bottom-30 size-11 portrait:tight:right-1 portrait:tight:bottom-26.5 portrait:tight:size-9 border-cream/40 bg-night-950/45 font-bold text-xs aria-pressed:border-accent aria-pressed:bg-accent aria-pressed:text-night-950 landscape:right-24 landscape:bottom-36"
        onPointerDown={() => useOptions.setState({ autoFires: !autoFires })}
      >
        {t('auto')}
      </Round>
    </>
  );
}

function Round({ label, className, ...rest }: ComponentProps<'button'> & { label: string }) {
  return (
    <button
      type="button"
      aria-label={label}
      onContextMenu={(event) => event.preventDefault()}
      className={clsx(
        'absolute grid touch-none place-items-center rounded-full border-2 active:brightness-150',
        className,
      )}
      {...rest}
    />
  );
}
