'use client';

import { clsx } from 'clsx';
import { Crown, Flame, Lock, Star } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useRef } from 'react';
import { range } from '@/lib/engine/math';
import type { Theme } from '@/lib/games/match3/content/design';
import type { Campaign, Progress } from '@/lib/games/match3/contract';
import { counterOf, type Objective } from '@/lib/games/match3/rules/objectives';
import { type Chest, LEVELS_PER_CHEST, STARS_PER_CHEST } from '@/lib/games/match3/rules/rewards';
import styles from './match3.module.css';
import { CounterPicture } from './objectives';
import { EmblemPicture } from './painting';
import { EARNED, Stars } from './stars';

/** A level on the map. */
export interface Stop {
  readonly level: Campaign['levels'][number];
  readonly number: number;
  readonly best: Progress['levels'][number] | undefined;
  readonly isOpen: boolean;
}

const REM_PER_STOP = 5.5;
/** How far the road swings from the middle, in per cent of its width, and how fast, per stop. */
const SWING = 30;
const RADIANS_PER_STOP = 0.85;
const POINTS_PER_STOP = 10;

const xOf = (index: number) => 50 - SWING * Math.sin(index * RADIANS_PER_STOP + 0.4);

/** A road that winds up from the first level to the last. It scrolls to the next one to win. */
export function LevelPath({
  stops,
  chests,
  skin,
  onChoose,
  onChest,
}: {
  stops: readonly Stop[];
  chests: readonly Chest[];
  skin: Theme;
  onChoose(stop: Stop): void;
  onChest(chest: Chest): void;
}) {
  const t = useTranslations('match3.map');
  const nextStop = useRef<HTMLLIElement>(null);
  const next = stops.find(({ best }) => !best?.stars) ?? stops.at(-1);
  const places = stops.flatMap((stop) => [
    stop,
    ...chests.filter(({ number }) => number * LEVELS_PER_CHEST === stop.number),
  ]);
  const roadTo = (place: Stop | Chest | undefined) =>
    range((place ? places.indexOf(place) : 0) * POINTS_PER_STOP + 1)
      .map((point) => point / POINTS_PER_STOP)
      .map((index) => `${xOf(index)},${places.length - index - 0.5}`)
      .join(' ');

  useEffect(() => {
    nextStop.current?.scrollIntoView({ block: 'center' });
  }, []);

  return (
    <div
      className="relative mx-auto my-12 w-full max-w-md"
      style={{ height: `${places.length * REM_PER_STOP}rem` }}
    >
      <svg
        aria-hidden="true"
        viewBox={`0 0 100 ${places.length}`}
        preserveAspectRatio="none"
        strokeLinecap="round"
        strokeLinejoin="round"
        className="absolute size-full fill-none *:[vector-effect:non-scaling-stroke]"
      >
        <polyline points={roadTo(places.at(-1))} className="stroke-[2.1rem] stroke-cream/25" />
        <polyline points={roadTo(places.at(-1))} className="stroke-[1.7rem] stroke-night-900" />
        <polyline points={roadTo(next)} className="stroke-[#e2a13a] stroke-[1.7rem]" />
        <polyline
          points={roadTo(places.at(-1))}
          strokeDasharray="2 14"
          className="stroke-5 stroke-cream/60"
        />
      </svg>
      <ol aria-label={t('levels')}>
        {places.map((stop, index) => (
          <li
            key={'level' in stop ? stop.level.id : `chest${stop.number}`}
            ref={stop === next ? nextStop : undefined}
            style={{ left: `${xOf(index)}%`, bottom: `${(index + 0.5) * REM_PER_STOP}rem` }}
            className="-translate-x-1/2 absolute translate-y-1/2"
          >
            {'level' in stop ? (
              <>
                <StopButton
                  stop={stop}
                  isNext={stop === next}
                  isLast={stop === stops.at(-1)}
                  onChoose={onChoose}
                />
                <Signpost stop={stop} skin={skin} x={xOf(index)} />
              </>
            ) : (
              <ChestButton chest={stop} skin={skin} onChoose={onChest} />
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

function ChestButton({
  chest,
  skin,
  onChoose,
}: {
  chest: Chest;
  skin: Theme;
  onChoose(chest: Chest): void;
}) {
  const t = useTranslations('match3.chest');
  const { number, stars, state } = chest;
  return (
    <button
      type="button"
      aria-label={`${t('title', { number })}, ${t(`states.${state}`)}`}
      onClick={() => onChoose(chest)}
      className="relative grid place-items-center rounded-full transition-[scale] hover:scale-110"
    >
      {state === 'ready' && (
        <span className="-inset-1.5 absolute animate-pulse rounded-full bg-warn blur-md" />
      )}
      <EmblemPicture
        emblem={state === 'opened' ? 'openChest' : 'chest'}
        skin={skin}
        className={clsx(
          'relative size-16',
          state === 'ready' && 'animate-hop',
          state === 'locked' && 'brightness-75',
        )}
      />
      {state === 'locked' && (
        <span className="-bottom-2 absolute flex items-center gap-0.5 rounded-full bg-night-950 px-1.5 font-bold text-xs">
          <Star strokeWidth={1.5} className={clsx('size-3.5', EARNED)} />
          {Math.min(stars, STARS_PER_CHEST)}/{STARS_PER_CHEST}
        </span>
      )}
    </button>
  );
}

function StopButton({
  stop,
  isNext,
  isLast,
  onChoose,
}: {
  stop: Stop;
  isNext: boolean;
  isLast: boolean;
  onChoose(stop: Stop): void;
}) {
  const t = useTranslations('match3');
  const { level, number, best, isOpen } = stop;
  const stars = best?.stars ?? 0;
  const state = isOpen ? t('hud.stars', { count: stars }) : t('map.locked');
  const open = stars > 0 ? 'from-[#fff0b0] to-[#f0a52e]' : 'from-[#ffe0ff] to-accent';
  return (
    <button
      type="button"
      aria-label={`${t('map.level', { number, name: level.name })}, ${state}`}
      aria-current={isNext ? 'step' : undefined}
      onClick={() => onChoose(stop)}
      className={clsx(
        'relative grid place-items-center rounded-full border-3 bg-linear-to-b font-display shadow-[0_5px_0_var(--color-night-950)] transition-[scale] hover:scale-110',
        isNext || isLast ? 'size-18 text-5xl' : 'size-14 text-4xl',
        isOpen
          ? `border-cream text-night-950 ${open}`
          : 'border-night-500 from-night-600 to-night-800 text-muted',
      )}
    >
      {isNext && (
        <span className="-inset-2.5 absolute animate-pulse rounded-full border-4 border-accent" />
      )}
      {isLast && <Crown className="-top-9 absolute size-10 fill-warn stroke-1 stroke-[#8a4b06]" />}
      {number}
      {stars > 0 && (
        <Stars
          count={stars}
          className="-bottom-4.5 absolute rounded-full bg-night-950 px-1 text-lg"
        />
      )}
      {!isOpen && (
        <Lock className="-right-1.5 -bottom-1.5 absolute size-6 rounded-full bg-night-950 p-1" />
      )}
      {level.role === 'peak' && (
        <Flame className="-top-1.5 -left-1.5 absolute size-6 rounded-full bg-bad fill-night-950 p-1 text-night-950" />
      )}
    </button>
  );
}

/** The level's name and main goal, on the side where the road leaves room. */
function Signpost({
  stop: { level, isOpen },
  skin,
  x,
}: {
  stop: Stop;
  skin: Theme;
  /** Where the level stands, in per cent of the road's width. */
  x: number;
}) {
  const [goal] = level.objectives;
  return (
    <span
      aria-hidden
      style={{ maxWidth: `min(9.5rem, ${Math.max(x, 100 - x)}vw - 3rem)` }}
      className={clsx(
        styles.glass,
        '-translate-y-1/2 pointer-events-none absolute top-1/2 flex w-max items-center gap-1.5 rounded-xl py-1 pr-2.5 pl-1.5 font-semibold text-xs leading-tight',
        x > 50 ? 'right-full mr-4' : 'left-full ml-4',
        !isOpen && 'text-muted',
      )}
    >
      {goal && (
        <CounterPicture
          counter={counterOf({ ...goal, description: undefined } as Objective)}
          skin={skin}
          className="size-6"
        />
      )}
      <span className="wrap-anywhere hyphens-auto">{level.name}</span>
    </span>
  );
}
