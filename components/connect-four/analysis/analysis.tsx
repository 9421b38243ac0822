'use client';

import { EyeOff, Unlink } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect, useState } from 'react';
import { useLifetime } from '@/components/shell/use-lifetime';
import { ButtonLink } from '@/components/ui/button';
import { LoadingScreen, MessageScreen } from '@/components/ui/screens';
import { useGet } from '@/components/ui/use-get';
import { addresses } from '@/lib/games/connect-four/addresses';
import { readStudy } from '@/lib/games/connect-four/client/analysis/link';
import { AnalysisSession, type Study } from '@/lib/games/connect-four/client/analysis/session';
import { api, paths } from '@/lib/games/connect-four/client/online/api';
import type { Game, Standing } from '@/lib/games/connect-four/contract';
import type { Tag } from '@/lib/games/connect-four/rules/board';
import { AnalysisBoard } from './analysis-board';

export function Analysis() {
  const t = useTranslations('connect-four.analysis');
  const query = useSearchParams();
  // The address follows the board from here on, so it is read only once.
  const [study] = useState(() => readStudy(query));

  return study ? (
    <Room study={study} gameId={query.get('game') ?? undefined} />
  ) : (
    <MessageScreen picture={<Unlink />} title={t('badLink.title')} text={t('badLink.text')}>
      <ButtonLink look="primary" href={addresses.menu}>
        {t('badLink.toMenu')}
      </ButtonLink>
    </MessageScreen>
  );
}

function usePlayersOf(gameId: string | undefined): Game['players'] {
  const [players, setPlayers] = useState<Game['players']>([]);
  useEffect(() => {
    if (gameId) {
      api.read(gameId).then((reply) => reply.ok && setPlayers(reply.data.players));
    }
  }, [gameId]);
  return players;
}

/** Closed to a player whose rated game is running. Without a connection, no such game can go on. */
function Room({ study, gameId }: { study: Study; gameId: string | undefined }) {
  const t = useTranslations('connect-four.analysis');
  const [standing, askAgain] = useGet<Standing>(paths.standing);
  const players = usePlayersOf(gameId);
  const session = useLifetime(
    useCallback((signal: AbortSignal) => new AnalysisSession(study, signal), [study]),
  );
  // While the server is asked again, the board stays.
  const [lastAnswer, setLastAnswer] = useState(standing);
  if (standing && standing !== lastAnswer) {
    setLastAnswer(standing);
  }
  const ratedGameId = lastAnswer?.ok ? lastAnswer.data.ratedGameId : null;
  const name = (tag: Tag) => players[tag - 1]?.name ?? t(`side${tag}`);

  // The game may have begun in another tab, or in a window beside this one.
  useEffect(() => {
    addEventListener('focus', askAgain);
    return () => removeEventListener('focus', askAgain);
  }, [askAgain]);

  if (ratedGameId) {
    return (
      <MessageScreen picture={<EyeOff />} title={t('closed.title')} text={t('closed.text')}>
        <ButtonLink look="primary" href={addresses.game(ratedGameId)}>
          {t('closed.toGame')}
        </ButtonLink>
      </MessageScreen>
    );
  }
  return session && lastAnswer ? (
    <AnalysisBoard session={session} gameId={gameId} names={{ 1: name(1), 2: name(2) }} />
  ) : (
    <LoadingScreen />
  );
}
