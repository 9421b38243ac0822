'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect } from 'react';
import { useStore } from 'zustand';
import { useLifetime } from '@/components/shell/use-lifetime';
import { ReadFailure } from '@/components/ui/read-failure';
import { LoadingScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/match3/addresses';
import { Session } from '@/lib/games/match3/client/session';
import { reportPause, Standings } from '@/lib/games/match3/client/standings';
import { ChallengeLobby } from './challenge-lobby';
import { ChallengePlay } from './challenge-play';
import { PracticeScreen } from './practice-screen';
import { TroubleScreen } from './trouble-screen';
import { useAddress } from './use-address';

/** Without an id, today's challenge. */
export function ChallengeScreen({ id, lanOrigin }: { id?: string; lanOrigin?: string }) {
  const parts = useLifetime(useCallback((signal: AbortSignal) => arrive(id, signal), [id]));
  return parts ? <Screens {...parts} isDailyPage={!id} lanOrigin={lanOrigin} /> : <LoadingScreen />;
}

/** A reload in the middle of an attempt goes straight back into it. */
function arrive(pageId: string | undefined, signal: AbortSignal) {
  const id = pageId ?? new URLSearchParams(location.search).get('challenge') ?? undefined;
  const session = new Session(signal);
  const standings = new Standings(id, signal);
  standings.store.subscribe((state) => session.setReportPause(reportPause(state)));

  async function load(): Promise<void> {
    await session.handIn();
    const reply = await standings.refresh();
    // Also on a level that has been taken down meanwhile.
    const challengeId = reply.ok ? reply.data.id : id;
    if (challengeId && session.hasOpenRun({ challengeId })) {
      await session.open({ challengeId });
    }
  }
  load();
  return { session, standings };
}

function Screens({
  session,
  standings,
  isDailyPage,
  lanOrigin,
}: ReturnType<typeof arrive> & { isDailyPage: boolean; lanOrigin?: string }) {
  const t = useTranslations('match3.ranking');
  const router = useRouter();
  const { play, attempt, failure, isOpening, verdict } = useStore(session.store);
  const { challenge, failure: loadFailure, hasCompany } = useStore(standings.store);

  const playedId = attempt && 'challengeId' in attempt.home ? attempt.home.challengeId : undefined;
  // Past midnight, the daily page alone would no longer lead to this day's challenge.
  const keptId = playedId ?? (challenge?.isClosed ? challenge.id : undefined);
  const address = keptId ? addresses.dailyOf(keptId) : challenge && addresses.daily;
  useAddress((isDailyPage && address) || undefined);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a verdict changes the standings
  useEffect(() => {
    if (playedId) {
      standings.follow(playedId);
    }
  }, [standings, playedId, verdict]);

  // The day ended while the lobby was open.
  const isTooLate = failure?.code === 'challenge_closed';
  useEffect(() => {
    if (isTooLate) {
      standings.refresh().then(() => session.close());
    }
  }, [session, standings, isTooLate]);

  async function leave(): Promise<void> {
    session.close();
    await session.handIn();
    await standings.refresh();
  }

  const notice = (
    <ReadFailure
      read={{ failure: loadFailure, reload: () => standings.refresh() }}
      text={t('unread')}
      className="mb-2"
    />
  );

  if (play && !attempt) {
    return <PracticeScreen key={play.id} {...{ session, play }} onLeave={leave} />;
  }
  if (failure && !isTooLate) {
    return (
      <TroubleScreen
        {...{ failure, session }}
        isBusy={isOpening}
        onRetry={() => session.reopen()}
      />
    );
  }
  if (play && attempt) {
    return (
      <ChallengePlay
        key={play.id}
        {...{ session, play, attempt, challenge, notice }}
        onLeave={leave}
      />
    );
  }
  if (loadFailure && (!challenge || loadFailure.status === 404)) {
    return (
      <TroubleScreen failure={loadFailure} session={session} onRetry={() => standings.refresh()} />
    );
  }
  return challenge ? (
    <ChallengeLobby
      {...{ session, challenge, hasCompany, lanOrigin, notice }}
      onToday={() => (isDailyPage ? standings.follow(undefined) : router.push(addresses.daily))}
      onTakenDown={() => standings.refresh()}
    />
  ) : (
    <LoadingScreen />
  );
}
