'use client';

import { ArrowRight, CircleAlert, Flag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { BackToParty, PartyButton, Rivals, useRoundParts } from '@/components/party/in-round';
import { type Match, RoundPage } from '@/components/party/round-page';
import { useLifetime } from '@/components/shell/use-lifetime';
import { Button } from '@/components/ui/button';
import { useFailureText } from '@/components/ui/notice';
import { LoadingScreen, MessageScreen } from '@/components/ui/screens';
import type { Play } from '@/lib/games/match3/client/play';
import { Session } from '@/lib/games/match3/client/session';
import { isOutage } from '@/lib/platform/browser/http';
import { ConfirmDialog } from './confirm-dialog';
import { PlayScreen } from './play-screen';

/** Shorter than any move's animation, so each move is reported as it is made. */
const REPORT_PAUSE_MS = 300;
/** How long a board's result shows before the next board opens. */
const RESULT_MS = 3000;
/** While a board cannot be opened, or its result not be handed in. */
const RETRY_MS = 2000;

export function RacePage({ code }: { code: string }) {
  return <RoundPage game="match3" code={code} screen={Board} />;
}

function openBoard(challengeId: string, signal: AbortSignal): Session {
  const session = new Session(signal);
  session.setReportPause(REPORT_PAUSE_MS);
  session.open({ challengeId });
  const timer = setInterval(() => {
    const { failure } = session.store.getState();
    if (failure && isOutage(failure)) {
      session.reopen();
    } else if (session.runs.status.getState().unsent) {
      session.handIn();
    }
  }, RETRY_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  return session;
}

function Board({ matchId }: Match) {
  const session = useLifetime(useCallback((signal) => openBoard(matchId, signal), [matchId]));
  return session ? <Screens session={session} /> : <LoadingScreen />;
}

function Screens({ session }: { session: Session }) {
  const t = useTranslations('match3');
  const textOf = useFailureText();
  const { play, failure } = useStore(session.store);
  const isCutShort =
    useRoundParts()?.isOver && (!play?.game.ending || play.game.ending === 'givenUp');

  // An attempt left open would take the place of one of the player's own in the browser.
  useEffect(() => (isCutShort ? play?.giveUp() : undefined), [isCutShort, play]);

  if (isCutShort) {
    return (
      <MessageScreen picture={<Flag />} title={t('race.over')} text={t('race.stands')}>
        <BackToParty />
      </MessageScreen>
    );
  }
  if (failure) {
    return (
      <MessageScreen picture={<CircleAlert />} title={t('trouble.refused')} text={textOf(failure)}>
        <BackToParty />
      </MessageScreen>
    );
  }
  return play ? <Racing key={play.id} session={session} play={play} /> : <LoadingScreen />;
}

function Racing({ session, play }: { session: Session; play: Play }) {
  const t = useTranslations('match3');
  const [isAsking, setAsking] = useState(false);
  const { isOver, setHeld } = useRoundParts() ?? {};
  const board = useStore(
    session.store,
    ({ attempt }) => attempt && 'board' in attempt.home && attempt.home.board,
  );
  const isAnswered = useStore(session.store, ({ verdict }) => verdict !== null);
  const isShown = useStore(play.store, ({ ending }) => ending !== null);
  const isDecided = useStore(play.store, () => ![null, 'givenUp'].includes(play.game.ending));

  // The server moves on at the last move, while the board still has its finale to show.
  useEffect(() => {
    setHeld?.(isDecided);
    const timer = isShown ? setTimeout(() => setHeld?.(false), RESULT_MS) : undefined;
    return () => {
      clearTimeout(timer);
      setHeld?.(false);
    };
  }, [isDecided, isShown, setHeld]);

  return (
    <>
      <PlayScreen
        {...{ session, play }}
        caption={board && board.count > 1 ? t('race.board', board) : t('race.caption')}
        subject="challenge"
        exit={<PartyButton />}
        pauseActions={
          <Button onClick={() => setAsking(true)}>
            <Flag />
            {t('pause.giveUp')}
          </Button>
        }
        result={
          <div data-roomy className="grid grid-cols-1 gap-3">
            <Rivals />
            {isOver ? (
              <BackToParty />
            ) : (
              <Button look="primary" isBusy={!isAnswered} onClick={() => setHeld?.(false)}>
                {t(board && board.number < board.count ? 'race.next' : 'race.goOn')}
                <ArrowRight />
              </Button>
            )}
          </div>
        }
      >
        <div data-roomy>
          <Rivals />
        </div>
      </PlayScreen>
      {isAsking && (
        <ConfirmDialog
          title={t('giveUp.title')}
          text={t('race.giveUp')}
          confirm={t('pause.giveUp')}
          isDestructive
          onConfirm={() => play.giveUp()}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
