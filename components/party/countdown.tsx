import { useTranslations } from 'next-intl';
import { useEffect, useReducer } from 'react';
import { useStore } from 'zustand';
import { Picture } from '@/components/shell/picture';
import { playSound } from '@/lib/canvas/audio';
import type { Sound } from '@/lib/canvas/tones';
import type { Round } from '@/lib/platform/parties/contract';
import { SECOND } from '@/lib/platform/time';
import { useServerNow, useSession } from './context';

const BEEP: Sound = [{ wave: 'triangle', hertz: 660, seconds: 0.12, gain: 0.25 }];

/** Whether the round's 3-2-1 is running. */
export function useIsCounting(round: Round | null): boolean {
  const offset = useStore(useSession().store, (state) => state.clockOffset);
  const [, renew] = useReducer((count: number) => count + 1, 0);
  const left = round?.state === 'running' ? round.startsAt - offset - Date.now() : 0;
  useEffect(() => {
    const timer = left > 0 ? setTimeout(renew, left) : undefined;
    return () => clearTimeout(timer);
  });
  return left > 0;
}

export function Countdown({ round: { game, number, startsAt } }: { round: Round }) {
  const t = useTranslations();
  const seconds = Math.min(3, Math.max(1, Math.ceil((startsAt - useServerNow(100)) / SECOND)));
  // biome-ignore lint/correctness/useExhaustiveDependencies: each number has its beep
  useEffect(() => playSound(BEEP), [seconds]);

  return (
    <div data-game={game} className="fixed inset-0 z-30 grid place-items-center bg-night-950">
      <Picture
        src={`/pictures/${game}.webp`}
        alt=""
        width={1280}
        height={800}
        className="absolute inset-0 size-full object-cover opacity-20"
      />
      <div className="relative px-4 text-center">
        <p className="font-semibold text-lg text-muted">{t('party.round.number', { number })}</p>
        <h1 className="title text-6xl sm:text-7xl">{t(`titles.${game}`)}</h1>
        <p
          key={seconds}
          role="timer"
          className="title animate-rise text-[min(16rem,45dvh)] text-accent"
        >
          {seconds}
        </p>
      </div>
    </div>
  );
}
