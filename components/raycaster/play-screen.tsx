'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { ActionScreen } from '@/components/shell/action-screen';
import { useLifetime } from '@/components/shell/use-lifetime';
import { useMusic } from '@/components/shell/use-music';
import { usePlaying } from '@/components/shell/use-playing';
import type { Theme } from '@/lib/canvas/music/score';
import { canLockPointer } from '@/lib/canvas/pointer-lock';
import type { LevelSession } from '@/lib/games/raycaster/client/level-session';
import { intensityOf, THEMES } from '@/lib/games/raycaster/client/music';
import { Stage } from '@/lib/games/raycaster/client/stage';
import { themeOf } from '@/lib/games/raycaster/content/campaign';
import { Cues } from './cues';
import { Hud } from './hud';
import styles from './play.module.css';
import { TouchControls } from './touch-controls';

interface PlayScreenProps {
  readonly session: LevelSession;
  /** Stands beside the score. */
  readonly badge?: ReactNode;
  /** Takes the score's place. */
  readonly clock?: ReactNode;
  /** Stands below the score, ahead of the task. */
  readonly aside?: ReactNode;
  /** What lies over the picture, such as the pause. */
  readonly children: ReactNode;
}

export function PlayScreen({ session, badge, clock, aside, children }: PlayScreenProps) {
  const t = useTranslations('raycaster');
  const stage = useLifetime(
    useCallback((signal: AbortSignal) => new Stage(session, signal), [session]),
  );
  const phase = useStore(session.store, (state) => state.phase);
  const isTouch = useIsTouch();
  usePlaying(phase === 'playing' || phase === 'entering');
  const level = useStore(session.store, (state) => state.level);
  useMusic(THEMES[level] as Theme, () => intensityOf(session.store.getState()));

  useEffect(() => {
    // On a button, Space would press it instead of firing.
    if (phase === 'playing' && document.activeElement instanceof HTMLElement) {
      document.activeElement.blur();
    }
  }, [phase]);

  return (
    <ActionScreen
      className={styles.screen}
      data-touch={isTouch || undefined}
      data-aside={Boolean(aside) || undefined}
    >
      <h1 className="sr-only">{t('card.title')}</h1>
      <div className={styles.view}>
        <canvas
          ref={stage?.attach}
          role="img"
          aria-label={t('hud.view')}
          onClick={() => isTouch || stage?.lockPointer()}
          onContextMenu={(event) => event.preventDefault()}
          className="absolute size-full [image-rendering:pixelated]"
        />
        {phase === 'playing' && <Cues session={session} isTouch={isTouch} />}
      </div>
      {stage && isTouch && phase === 'playing' && (
        <div className="safe-area">
          <TouchControls session={session} controls={stage.controls} />
        </div>
      )}
      {stage && (
        <Hud
          session={session}
          controls={stage.controls}
          badge={badge}
          clock={clock}
          aside={aside}
        />
      )}
      {phase === 'entering' && <Entering session={session} />}
      {children}
    </ActionScreen>
  );
}

function Entering({ session }: { session: LevelSession }) {
  const t = useTranslations('raycaster');
  const { level, progress } = useStore(session.store);
  return (
    <div
      role="status"
      className="absolute inset-0 grid place-content-center justify-items-center gap-4 bg-night-950 px-8 text-center"
    >
      <p className="title text-6xl text-accent">{t(`levels.${themeOf(level)}.name`)}</p>
      <p className="max-w-md text-muted">{t(`levels.${themeOf(level)}.story`)}</p>
      <div className="h-2 w-56 bg-night-700">
        <div className="h-full bg-accent" style={{ width: `${progress * 100}%` }} />
      </div>
    </div>
  );
}

/**
 * Follows whatever was last used, since a laptop may have both. Where a mouse cannot look around by
 * pointer lock, it needs the touch controls too.
 */
function useIsTouch(): boolean {
  const [isTouch, setTouch] = useState(() => matchMedia('(pointer: coarse)').matches);
  useEffect(() => {
    const follow = ({ pointerType }: PointerEvent) => setTouch(pointerType !== 'mouse');
    addEventListener('pointerdown', follow);
    return () => removeEventListener('pointerdown', follow);
  }, []);
  return isTouch || !canLockPointer();
}
