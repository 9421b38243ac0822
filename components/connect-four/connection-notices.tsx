'use client';

import { useTranslations } from 'next-intl';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { useNow } from '@/components/ui/use-now';
import { clamp } from '@/lib/engine/math';
import { minutesAndSeconds } from '@/lib/games/connect-four/client/online/clock-face';
import { canStillChange } from '@/lib/games/connect-four/client/online/state';
import { ABSENCE_COUNTDOWN } from '@/lib/games/connect-four/rules/absence';
import { FIRST_MOVE_TIME, RETURN_TIME, UNTIMED_PLIES } from '@/lib/games/connect-four/rules/clocks';
import { SECOND } from '@/lib/platform/time';
import { nameOf, type OnlineProps, opponentName } from './online-props';

/** What is wrong between this page, the server and the opponent; the worst of it only. */
export function ConnectionNotices({ state, game }: Omit<OnlineProps, 'session'>) {
  const t = useTranslations('connect-four.connection');
  const { isOffline, pending, failure, relay, isOpponentOnTheWay, clockOffsetMs } = state;
  const { absence, currentTurn } = game;
  const moveDeadline = game.daysPerMove ? null : game.moveDeadline;

  if (isOffline) {
    return <Notice tone="offline">{t(pending ? 'moveNotSent' : 'offline')}</Notice>;
  }
  if (moveDeadline && game.ply < UNTIMED_PLIES) {
    const text = t(currentTurn === game.you ? 'yourFirstMove' : 'firstMove', {
      name: nameOf(game, currentTurn),
    });
    return (
      <Countdown text={text} deadline={moveDeadline - clockOffsetMs} duration={FIRST_MOVE_TIME} />
    );
  }
  if (moveDeadline && game.interrupted) {
    const text = t(currentTurn === game.you ? 'yourReturn' : 'return', {
      name: nameOf(game, currentTurn),
    });
    const duration = Math.max(RETURN_TIME, game.timeLeft?.[currentTurn - 1] ?? 0);
    return <Countdown text={text} deadline={moveDeadline - clockOffsetMs} duration={duration} />;
  }
  if (absence && absence.playerTag !== game.you) {
    const text = t('absent', { name: nameOf(game, absence.playerTag) });
    return (
      <Countdown
        text={text}
        deadline={absence.deadline - clockOffsetMs}
        duration={ABSENCE_COUNTDOWN}
      />
    );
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
function Countdown({
  text,
  deadline,
  duration,
}: {
  text: string;
  deadline: number;
  duration: number;
}) {
  const remaining = clamp(deadline - useNow(SECOND / 4), 0, duration);
  const seconds = Math.ceil(remaining / SECOND);

  return (
    <div className="overflow-hidden rounded-xl border border-warn/40 bg-night-800 text-warn">
      <div className="flex items-center gap-3 px-3 py-2">
        <span role="timer" className="title min-w-14 shrink-0 text-center text-4xl">
          {seconds < 100 ? `${seconds}s` : minutesAndSeconds(remaining)}
        </span>
        <p role="alert" className="wrap-anywhere text-sm">
          {text}
        </p>
      </div>
      <div
        className="h-1 origin-left bg-warn transition-[scale] duration-250 ease-linear"
        style={{ scale: `${remaining / duration} 1` }}
      />
    </div>
  );
}
