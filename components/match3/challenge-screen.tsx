'use client';

import { Gem } from 'lucide-react';
import { useRouter, useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect } from 'react';
import { useStore } from 'zustand';
import { useLifetime } from '@/components/shell/use-lifetime';
import { ButtonLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { ReadFailure } from '@/components/ui/read-failure';
import { LoadingScreen, MessageScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/match3/addresses';
import { Session } from '@/lib/games/match3/client/session';
import { kindOf, reportPause, Standings } from '@/lib/games/match3/client/standings';
import { galleryBehind } from '@/lib/games/match3/list-addresses';
import { dailyPath } from '@/lib/platform/runs/addresses';
import { DAY, dayOf } from '@/lib/platform/time';
import { ChallengeLobby } from './challenge-lobby';
import { ChallengePlay } from './challenge-play';
import { GalleryTools } from './gallery-tools';
import { PracticeScreen } from './practice-screen';
import { RunNotices } from './run-notices';
import { TroubleScreen } from './trouble-screen';

export function ChallengeScreen({ id, lanOrigin }: { id: string; lanOrigin?: string }) {
  const parts = useLifetime(useCallback((signal: AbortSignal) => arrive(id, signal), [id]));
  return parts ? <Screens {...parts} lanOrigin={lanOrigin} /> : <LoadingScreen />;
}

/** A reload in the middle of an attempt goes straight back into it. */
function arrive(id: string, signal: AbortSignal) {
  const session = new Session(signal);
  const standings = new Standings(id, signal);
  standings.store.subscribe((state) => session.setReportPause(reportPause(state)));
  session.store.subscribe(({ attempt }) => attempt && standings.setOwnAttempt(attempt.attemptId));

  async function load(): Promise<void> {
    await session.handIn();
    await standings.refresh();
    // Also on a level that has been taken down meanwhile.
    if (session.hasOpenRun({ challengeId: id })) {
      await session.open({ challengeId: id });
    }
  }
  load();
  return { session, standings };
}

function Screens({
  session,
  standings,
  lanOrigin,
}: ReturnType<typeof arrive> & { lanOrigin?: string }) {
  const t = useTranslations('match3');
  const router = useRouter();
  const { play, attempt, failure, isOpening, verdict } = useStore(session.store);
  const { challenge, failure: loadFailure, hasCompany } = useStore(standings.store);

  useEffect(() => {
    if (verdict) {
      standings.refresh();
    }
  }, [standings, verdict]);

  // A daily has its own lobby.
  const endsAt = play ? undefined : challenge?.endsAt;
  useEffect(() => {
    if (endsAt) {
      router.replace(dailyPath('match3', dayOf(endsAt - DAY)));
    }
  }, [router, endsAt]);

  async function leave(): Promise<void> {
    session.close();
    await session.handIn();
    await standings.refresh();
  }

  const isGone = loadFailure?.status === 404;
  const notice = isGone ? (
    <Notice tone="info">{t('challenge.gone')}</Notice>
  ) : (
    <ReadFailure
      read={{ failure: loadFailure, reload: () => standings.refresh() }}
      text={t('ranking.unread')}
      className="mb-2"
    />
  );

  if (play && !attempt) {
    return <PracticeScreen key={play.id} {...{ session, play }} onLeave={leave} />;
  }
  if (failure?.status === 404 || (isGone && !play && !failure)) {
    return <GoneScreen session={session} />;
  }
  if (failure) {
    return (
      <TroubleScreen
        {...{ failure, session }}
        isBusy={isOpening}
        onRetry={() => session.reopen()}
      />
    );
  }
  if (play && attempt) {
    const kind = challenge ? kindOf(challenge) : 'challenge';
    const canLike = kind === 'ownLevel' && challenge?.isMine === false && !isGone;
    return (
      <ChallengePlay
        key={play.id}
        {...{ session, play, attempt, challenge, notice, kind }}
        like={canLike && <GalleryTools challenge={challenge} reload={() => standings.refresh()} />}
        onLeave={leave}
      />
    );
  }
  if (loadFailure && !challenge) {
    return (
      <TroubleScreen failure={loadFailure} session={session} onRetry={() => standings.refresh()} />
    );
  }
  return challenge && !endsAt ? (
    <ChallengeLobby
      {...{ session, challenge, hasCompany, lanOrigin, notice }}
      reload={() => standings.refresh()}
    />
  ) : (
    <LoadingScreen />
  );
}

function GoneScreen({ session }: { session: Session }) {
  const t = useTranslations('match3');
  const gallery = galleryBehind(useSearchParams());
  return (
    <MessageScreen picture={<Gem />} title={t('trouble.refused')} text={t('challenge.gone')}>
      <RunNotices runs={session.runs} />
      <ButtonLink look="primary" href={gallery ?? addresses.map()}>
        {t(gallery ? 'gallery.title' : 'hud.map')}
      </ButtonLink>
    </MessageScreen>
  );
}
