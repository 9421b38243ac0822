'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { canStillChange } from '@/lib/games/connect-four/client/online/state';
import { ABSENCE_COUNTDOWN } from '@/lib/games/connect-four/rules/absence';
import { SECOND } from '@/lib/platform/time';
import { type OnlineProps, opponentName } from './online-props';

/** What is wrong between this page, the server and the opponent; the worst of it only. */
export function ConnectionNotices({ state, game }: Omit<OnlineProps, 'session'>) {
  const t = useTranslations('connect-four.connection');
  const { isOffline, pending, failure, relay, isOpponentOnTheWay, clockOffsetMs } = state;
  const { absence } = game;

  if (isOffline) {
    return <Notice tone="offline">{t(pending ? 'moveNotSent' : 'offline')}</Notice>;
  }
  if (absence && absence.playerTag !== game.you) {
    const name = game.players.find(({ playerTag }) => playerTag === absence.playerTag)?.name ?? '';
    return <Countdown name={name} deadline={absence.deadline - clockOffsetMs} />;
  }
  if (failure) {
    return <FailureNotice failure={failure} />;
  }
  if (isOpponentOnTheWay && game.state === 'Running') {
    return <Notice tone="info">{t('onTheWay', { name: opponentName(game) })}</Notice>;
  }
  return relay === 'down' && canStillChange(game) && <Notice tone="info">{t('polling')}</Notice>;
}

/** `deadline` is on this device's clock. */
function Countdown({ name, deadline }: { name: string; deadline: number }) {
  const t = useTranslations('connect-four.connection');
  const [now, setNow] = useState(Date.now);
  const remaining = Math.min(ABSENCE_COUNTDOWN, Math.max(0, deadline - now));

  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), SECOND / 4);
    return () => clearInterval(timer);
  }, []);

  return (
    <div className="overflow-hidden rounded-xl border border-warn/40 bg-night-800 text-warn">
      <div className="flex items-center gap-3 px-3 py-2">
        <span role="timer" className="title w-14 shrink-0 text-center text-4xl">
          {Math.ceil(remaining / SECOND)}s
        </span>
        <p role="alert" className="wrap-anywhere text-sm">
          {t('absent', { name })}
        </p>
      </div>
      <div
        className="h-1 origin-left bg-warn transition-[scale] duration-250 ease-linear"
        style={{ scale: `${remaining / ABSENCE_COUNTDOWN} 1` }}
      />
    </div>
  );
}
