'use client';

import { RotateCcw } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { HoppingDots } from '@/components/ui/screens';
import { playSound } from '@/lib/canvas/audio';
import { addresses } from '@/lib/games/connect-four/addresses';
import { api } from '@/lib/games/connect-four/client/online/api';
import { sounds } from '@/lib/games/connect-four/client/sounds';
import { isRematchOpen } from '@/lib/games/connect-four/rules/rematch';
import { isOutage, pause } from '@/lib/platform/browser/http';
import { onPageBack } from '@/lib/platform/browser/page-life';
import { AnalysisLink } from './analysis-link';
import { type OnlineProps, opponentName } from './online-props';
import { OverLimitNotice } from './over-limit-notice';

const FOLLOW_RETRY_MS = 2000;

const PAIR = 'grid grid-cols-2 gap-3 *:px-2 short:[&_svg]:hidden';

/** What follows a finished game: a rematch that is open, offered, awaited, declined or under way. */
export function RematchPanel({ session, state, game }: OnlineProps) {
  const t = useTranslations('connect-four');
  const [isBusy, setBusy] = useState(false);
  const { you, rematch } = game;
  const name = opponentName(game);
  const isMine = rematch?.by === you;
  const isOfferedToMe = you !== null && rematch?.status === 'offered' && !isMine;
  const nextGameId = rematch?.status === 'started' ? rematch.gameId : null;

  useFollowRematch(nextGameId);
  useEffect(() => (isOfferedToMe ? playSound(sounds.call) : undefined), [isOfferedToMe]);

  async function join(): Promise<void> {
    setBusy(true);
    await session.joinRematch();
    setBusy(false);
  }

  const decline = () => session.act('decline-rematch');
  const analysis = <AnalysisLink size={game.fieldSize} moves={game.moves} gameId={game.id} />;
  const newGame = (
    <div className={PAIR}>
      <ButtonLink look="primary" href={addresses.online}>
        {t('menu.newGame')}
      </ButtonLink>
      {analysis}
    </div>
  );

  if (nextGameId) {
    return (
      <div className={PAIR}>
        <ButtonLink look="primary" href={addresses.game(nextGameId)}>
          {t('rematch.open')}
        </ButtonLink>
        {analysis}
      </div>
    );
  }
  if (you && (rematch?.status === 'declined' || rematch?.status === 'withdrawn')) {
    return (
      <>
        <Status>
          {isMine ? t('rematch.youDeclined') : t(`rematch.${rematch.status}`, { name })}
        </Status>
        {newGame}
      </>
    );
  }
  if (!isRematchOpen(game)) {
    return newGame;
  }
  if (!you) {
    return (
      <>
        <p className="text-center text-muted text-sm">{t('watching.follow')}</p>
        {newGame}
      </>
    );
  }
  if (rematch && isMine) {
    return (
      <>
        <Status>
          <HoppingDots />
          {t(state.isOpponentHere === false ? 'rematch.waitingAway' : 'rematch.waiting', { name })}
        </Status>
        <Button onClick={decline}>{t('rematch.withdraw')}</Button>
      </>
    );
  }
  return (
    <>
      {game.rematchOverLimit && <OverLimitNotice of="rematch" />}
      {isOfferedToMe && <Status>{t('rematch.offered', { name })}</Status>}
      <div className={PAIR}>
        <Button look="primary" isBusy={isBusy} onClick={join}>
          {!isOfferedToMe && <RotateCcw />}
          {t(isOfferedToMe ? 'rematch.accept' : 'rematch.offer')}
        </Button>
        {isOfferedToMe ? (
          <Button onClick={decline}>{t('rematch.decline')}</Button>
        ) : (
          <>
            {analysis}
            <ButtonLink
              look="quiet"
              href={addresses.online}
              onNavigate={decline}
              className="col-span-full -my-1 min-h-9!"
            >
              {t('rematch.newOpponent')}
            </ButtonLink>
          </>
        )}
      </div>
    </>
  );
}

function Status({ children }: { children: ReactNode }) {
  return (
    <p
      role="alert"
      className="wrap-anywhere flex min-h-12 items-center justify-center gap-3 rounded-xl bg-night-800 px-3 py-2 font-medium short:text-sm"
    >
      {children}
    </p>
  );
}

/** Moves on to a rematch that is being played. One that is over too stays a link. */
function useFollowRematch(gameId: string | null): void {
  const router = useRouter();

  useEffect(() => {
    const life = new AbortController();
    async function follow(): Promise<void> {
      // Reading the game counts as having seen it, so it waits until somebody looks.
      const reply = gameId && !document.hidden ? await api.read(gameId) : undefined;
      if (!reply || life.signal.aborted) {
        return;
      }
      if (reply.ok && reply.data.state === 'Running') {
        router.replace(addresses.game(reply.data.id));
      } else if (!reply.ok && isOutage(reply)) {
        pause(FOLLOW_RETRY_MS).then(follow);
      }
    }
    follow();
    onPageBack(follow, life.signal);
    return () => life.abort();
  }, [gameId, router]);
}
