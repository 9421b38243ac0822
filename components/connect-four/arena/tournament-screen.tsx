'use client';

import { SearchX } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect } from 'react';
import { useStore } from 'zustand';
import { PodiumSteps } from '@/components/leaderboard/podium-steps';
import { useLifetime } from '@/components/shell/use-lifetime';
import { ButtonLink } from '@/components/ui/button';
import { FailureNotice, useFailureText } from '@/components/ui/notice';
import { LoadingScreen, MenuScreen, MessageScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/connect-four/addresses';
import { TournamentSession } from '@/lib/games/connect-four/client/online/tournament-session';
import type { Tournament } from '@/lib/games/connect-four/contract';
import { PODIUM_PLACES } from '@/lib/games/connect-four/rules/arena/scoring';
import { checkNews } from '@/lib/platform/browser/news';
import { Participation } from './participation';
import { Standings } from './standings';
import { TopBoard } from './top-board';
import { TournamentTools } from './tournament-tools';

export function TournamentScreen({ id }: { id: string }) {
  const session = useLifetime(
    useCallback((signal: AbortSignal) => new TournamentSession(id, signal), [id]),
  );
  return session ? <Arena session={session} /> : <LoadingScreen />;
}

function Arena({ session }: { session: TournamentSession }) {
  const t = useTranslations('connect-four.arena');
  const router = useRouter();
  const failureText = useFailureText();
  const { tournament, failure, heard, clockOffsetMs } = useStore(session.store);
  const isFinished = tournament?.state === 'finished';
  const gameId = isFinished ? null : tournament?.gameId;

  useEffect(() => (gameId ? router.replace(addresses.game(gameId)) : undefined), [gameId, router]);
  useEffect(() => (isFinished ? checkNews() : undefined), [isFinished]);

  if (failure?.status === 404) {
    return (
      <MessageScreen picture={<SearchX />} title={t('missing.title')} text={t('missing.text')}>
        <ButtonLink look="primary" href={addresses.tournaments}>
          {t('toList')}
        </ButtonLink>
      </MessageScreen>
    );
  }
  if (!tournament) {
    return <LoadingScreen text={failure ? failureText(failure) : undefined} />;
  }
  return (
    <MenuScreen title={tournament.name} backHref={addresses.tournaments} isWide>
      <FailureNotice failure={failure} />
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[2fr_3fr] md:grid-rows-[auto_1fr]">
        {isFinished ? (
          <Finale tournament={tournament} />
        ) : (
          <Participation session={session} tournament={tournament} clockOffsetMs={clockOffsetMs} />
        )}
        <Standings tournament={tournament} />
        <div className="flex flex-col gap-4">
          {tournament.topBoard && !isFinished && (
            <TopBoard game={tournament.topBoard} heard={heard} />
          )}
          <TournamentTools tournament={tournament} />
        </div>
      </div>
    </MenuScreen>
  );
}

function Finale({ tournament: { standings } }: { tournament: Tournament }) {
  const t = useTranslations('connect-four.arena');
  const me = standings.find(({ isMe }) => isMe);
  const rows = standings
    .filter(({ rank, points }) => rank <= PODIUM_PLACES && points > 0)
    .map(({ playerId, name, rank, points }) => {
      return { id: playerId, name, place: rank, score: t('points', { points }) };
    });
  const hasTrophy = rows.some(({ id }) => id === me?.playerId);
  return (
    <section aria-label={t('podium')} className="panel flex flex-col gap-4 p-4">
      {rows.length > 0 && <PodiumSteps rows={rows} />}
      <p role="status" className="text-center font-semibold">
        {me && rows.length > 0
          ? t('placeOf', { place: me.rank, players: standings.length })
          : t(rows.length > 0 ? 'over' : 'nobodyScored')}
      </p>
      <ButtonLink look="primary" href={hasTrophy ? addresses.player('me') : addresses.tournaments}>
        {t(hasTrophy ? 'toTrophy' : 'toList')}
      </ButtonLink>
    </section>
  );
}
