'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { useKeyName } from '@/components/ui/use-key-name';
import { applyKeyChoices } from '@/lib/canvas/key-choices';
import { type Action, BINDINGS } from '@/lib/games/raycaster/client/controls';
import { type Message, USABLE } from '@/lib/games/raycaster/client/hud';
import type { LevelSession } from '@/lib/games/raycaster/client/level-session';
import type { Lesson } from '@/lib/games/raycaster/client/play';
import { themeOf } from '@/lib/games/raycaster/content/campaign';
import { usePreferences } from '@/lib/platform/browser/preferences';
import styles from './play.module.css';

const LESSON_KEYS: Record<Lesson, readonly Action[]> = {
  move: ['forward', 'left', 'back', 'right'],
  look: ['turnLeft', 'turnRight'],
  fire: ['fire'],
};

interface Props {
  readonly session: LevelSession;
  readonly isTouch: boolean;
}

/** What appears over the picture for a moment: the sights, wounds, messages and hints. */
export function Cues({ session, isTouch }: Props) {
  const t = useTranslations('raycaster');
  const { title, message, wound, strike, pickUp } = useStore(session.store, (state) => state.cues);
  const level = useStore(session.store, (state) => state.level);
  const isOnTarget = useStore(session.store, (state) => state.hud?.isOnTarget);
  const isMarked = useStore(session.store, (state) => state.hud?.isMarked);
  const facesBoss = useStore(session.store, (state) => Boolean(state.hud?.bossPercent));
  const textOf = (value: Message) => t(`messages.${value}`);

  return (
    <div className="pointer-events-none absolute inset-0">
      {isMarked && (
        <p className="title absolute inset-x-0 bottom-0 grid h-1/3 place-items-center bg-linear-to-t from-[#ff3020]/70 text-5xl">
          {t('hud.marked')}
        </p>
      )}
      {pickUp && (
        <div
          key={`gleam ${pickUp.until}`}
          className={clsx(styles.gleam, styles.fading, 'absolute inset-0')}
        />
      )}
      {wound && (
        <div
          key={`wound ${wound.until}`}
          className={clsx(styles.wound, styles.fading, 'absolute inset-0')}
        />
      )}
      <svg
        aria-hidden="true"
        viewBox="-80 -80 160 160"
        fill="none"
        strokeLinecap="round"
        className="-translate-1/2 absolute top-1/2 left-1/2 size-40"
      >
        <path d="M-10 0h5M5 0h5M0-10v5M0 5v5" strokeWidth="4" className="stroke-night-950/60" />
        <path
          d="M-10 0h5M5 0h5M0-10v5M0 5v5"
          strokeWidth="2"
          className={isOnTarget ? 'stroke-bad' : 'stroke-cream'}
        />
        {isOnTarget && <circle r="1.6" className="fill-bad" />}
        {strike && (
          <path
            d="M8 8l6 6M-8 8l-6 6M8-8l6-6M-8-8l-6-6"
            strokeWidth={strike.value === 'hit' ? 2 : 4}
            className={strike.value === 'hit' ? 'stroke-cream' : 'stroke-accent'}
          />
        )}
        {wound && (
          <path
            d="M-26-62Q0-76 26-62"
            strokeWidth="6"
            stroke="#ff4545"
            style={{ rotate: `${wound.value}rad` }}
          />
        )}
      </svg>
      <div
        role="status"
        className="absolute inset-x-4 top-[22%] grid justify-items-center gap-2 text-center short:top-[17%] tight:gap-1 max-sm:top-[max(22%,6.75rem)] max-sm:in-data-aside:top-36 sm:in-[[data-aside]:has([data-race])]:top-[max(22%,6.5rem)]!"
      >
        {title && !facesBoss && (
          <div
            className={clsx(
              styles.title,
              'title bg-linear-to-r from-transparent via-night-950/90 to-transparent px-32 py-2 whitespace-nowrap max-sm:px-8',
              'tight:flex tight:items-baseline tight:gap-2 tight:py-0.5',
              // Clear of the map.
              'max-sm:tight:justify-self-start max-sm:tight:rounded-lg max-sm:tight:bg-night-950/80 max-sm:tight:bg-none max-sm:tight:px-2',
            )}
          >
            <p className="text-2xl tight:text-base">{t('levelNumber', { number: level + 1 })}</p>
            <p className="text-6xl text-accent short:text-5xl max-sm:text-5xl tight:text-xl!">
              {t(`levels.${themeOf(level)}.name`)}
            </p>
          </div>
        )}

        {message && <Pill>{textOf(message.value)}</Pill>}
      </div>
      <div className="absolute inset-x-4 top-[60%] max-sm:top-auto max-sm:bottom-2 flex flex-wrap justify-center gap-2 max-sm:in-[[data-aside]:has([data-race])]:-translate-y-8">
        <Advice session={session} isTouch={isTouch} />
      </div>
    </div>
  );
}

/** What could be done right here, or else the controls that the player has not tried yet. */
function Advice({ session, isTouch }: Props) {
  const t = useTranslations('raycaster');
  const prompt = useStore(session.store, (state) => state.hud?.prompt);
  const learned = usePreferences((preferences) => preferences.learned);
  const isLocked = useSyncExternalStore(
    watchPointerLock,
    () => document.pointerLockElement !== null,
  );

  if (prompt) {
    const isPossible = USABLE.some((each) => each === prompt);
    return (
      <Pill>
        {isPossible && !isTouch && <Key action="use" />}
        {t(`prompts.${prompt}`)}
      </Pill>
    );
  }
  const lessons = (['move', 'look', 'fire'] as const).filter(
    (each) => !learned.includes(`raycaster.${each}`),
  );
  // A phone has room for one at a time.
  const shown = lessons.slice(0, isTouch ? 1 : undefined);
  return (
    <>
      {shown.map((lesson) => (
        <Pill key={lesson}>
          {!isTouch && LESSON_KEYS[lesson].map((action) => <Key key={action} action={action} />)}
          {t(`lessons.${isTouch ? 'touch' : 'keys'}.${lesson}`)}
        </Pill>
      ))}
      {!isTouch && !isLocked && (
        <p className="fixed bottom-4 rounded-lg bg-night-950/80 px-2 py-1 text-muted text-xs">
          {t('lessons.mouse')}
        </p>
      )}
    </>
  );
}

function watchPointerLock(onChange: () => void): () => void {
  document.addEventListener('pointerlockchange', onChange);
  return () => document.removeEventListener('pointerlockchange', onChange);
}

function Pill({ children }: { children: ReactNode }) {
  return (
    <p
      className={clsx(
        styles.plate,
        'flex items-center gap-1.5 px-3 py-1.5 font-semibold text-sm',
        'tight:px-2 tight:py-0.5 tight:text-xs',
      )}
    >
      {children}
    </p>
  );
}

function Key({ action }: { action: Action }) {
  const nameOf = useKeyName();
  const choices = usePreferences(({ keys }) => keys);
  return (
    <kbd className="min-w-6 rounded-md bg-cream px-1.5 text-center font-bold font-sans text-night-950">
      {nameOf(applyKeyChoices<Action>('raycaster', BINDINGS, choices)[action].keys[0])}
    </kbd>
  );
}
