'use client';

import { clsx } from 'clsx';
import { Timer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useCallback } from 'react';
import { useStore } from 'zustand';
import { useLifetime } from '@/components/shell/use-lifetime';
import { Ghost } from '@/lib/games/raycaster/client/ghost';
import { type RaycasterRun, RunSession } from '@/lib/games/raycaster/client/run-session';
import type { Replay } from '@/lib/platform/runs/contract';
import { clockText } from '@/lib/platform/time';
import { PlayScreen } from './play-screen';

/** The clock turns red this long before the time limit. */
const WARNING_SECONDS = 30;

/** `ghost` must keep its identity. */
export function useRunSession(run: RaycasterRun, ghost?: Replay): RunSession | null {
  return useLifetime(
    useCallback((signal) => new RunSession(run, ghost && new Ghost(ghost), signal), [run, ghost]),
  );
}

interface RunScreenProps {
  readonly session: RunSession;
  /** Stands below the clock, ahead of the task. */
  readonly aside: ReactNode;
  readonly children: ReactNode;
}

/** The play of a daily, a time trial or a party's race. */
export function RunScreen({ session, aside, children }: RunScreenProps) {
  return (
    <PlayScreen session={session} clock={<Clock session={session} />} aside={aside}>
      <Fallen session={session} />
      {children}
    </PlayScreen>
  );
}

function Clock({ session }: { session: RunSession }) {
  const t = useTranslations('raycaster.run');
  const seconds = useStore(session.runHud, (state) => state.seconds);
  const isLate = seconds >= session.run.state.setup.limitSeconds - WARNING_SECONDS;
  return (
    <span
      role="img"
      aria-label={t('clock', { time: clockText(seconds) })}
      className={clsx('flex min-w-16 items-center gap-1.5', isLate && 'text-bad')}
    >
      <Timer className="text-warn" />
      {clockText(seconds)}
    </span>
  );
}

function Fallen({ session }: { session: RunSession }) {
  const t = useTranslations('raycaster');
  const isFallen = useStore(session.runHud, (state) => state.isFallen);
  const isPlaying = useStore(session.store, (state) => state.phase === 'playing');
  return (
    isFallen &&
    isPlaying && (
      <div
        role="alert"
        className="pointer-events-none absolute inset-0 grid place-content-center gap-2 bg-[#4a0510]/75 px-6 pb-(--tray) text-center"
      >
        <p className="title text-5xl">{t('death.title')}</p>
        <p className="font-semibold">{t('run.fallen')}</p>
      </div>
    )
  );
}
