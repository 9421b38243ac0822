'use client';

import { Pause, Play, RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type CSSProperties, useEffect, useEffectEvent, useRef, useState } from 'react';
import { IconButton } from '@/components/ui/button';
import { clockText, SECOND } from '@/lib/platform/time';

const ICONS = { play: Play, pause: Pause, again: RotateCcw };
const SPEEDS = [1, 2, 4, 8, 0.5];
/** A tab that was hidden goes on where it was. */
const LONGEST_FRAME = 100;

export interface Timeline {
  /** In steps: an action game's ticks, or another game's moves. */
  readonly length: number;
  readonly stepsPerSecond: number;
  /** Called for every frame while it plays, and after seeking. The position has a fraction. */
  show(position: number, isJump: boolean): void;
  /** Words a position. The playing time by default. */
  describe?(position: number): string;
}

/** Pause, speed and seeking. It starts playing as it appears. */
export function ReplayControls({ length, stepsPerSecond, show, describe }: Timeline) {
  const t = useTranslations('daily.replay');
  const position = useRef(0);
  const [shown, setShown] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const [speed, setSpeed] = useState(1);
  const isAtEnd = shown >= length;
  const isPlaying = !isPaused && !isAtEnd;

  function moveTo(next: number, isJump: boolean) {
    position.current = Math.min(next, length);
    show(position.current, isJump);
    // Ten renders a second are enough for the slider.
    const grain = isJump || next >= length ? 1 : Math.ceil(stepsPerSecond / 10);
    setShown(Math.floor(position.current / grain) * grain);
  }
  const advance = useEffectEvent((millis: number) =>
    moveTo(position.current + (millis / SECOND) * stepsPerSecond * speed, false),
  );

  useEffect(() => {
    let last: number | undefined;
    let frame = requestAnimationFrame(function tick(now) {
      advance(Math.min(now - (last ?? now), LONGEST_FRAME));
      last = now;
      frame = isPlaying ? requestAnimationFrame(tick) : 0;
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying]);

  function toggle() {
    setPaused(isPlaying);
    if (isAtEnd) {
      moveTo(0, true);
    }
  }
  const text =
    describe?.(shown) ??
    `${clockText(shown / stepsPerSecond)} / ${clockText(length / stepsPerSecond)}`;
  const resume = isAtEnd ? 'again' : 'play';
  const label = isPlaying ? 'pause' : resume;
  const Icon = ICONS[label];
  return (
    <div className="flex items-center gap-2">
      <IconButton label={t(label)} onClick={toggle}>
        <Icon />
      </IconButton>
      <input
        type="range"
        aria-label={t('position')}
        aria-valuetext={text}
        className="slider min-w-0 flex-1"
        style={{ '--filled': `${(shown / (length || 1)) * 100}%` } as CSSProperties}
        max={length}
        value={shown}
        onChange={(event) => {
          setPaused(!isPlaying);
          moveTo(event.target.valueAsNumber, true);
        }}
      />
      <span className="whitespace-nowrap text-muted text-sm tabular-nums">{text}</span>
      <IconButton
        label={t('speed', { speed })}
        onClick={() => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1)}
      >
        <span className="font-bold text-sm">{speed < 1 ? '½' : speed}×</span>
      </IconButton>
    </div>
  );
}
