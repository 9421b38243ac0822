'use client';

import { EyeOff, Unlink } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect, useState } from 'react';
import { useLifetime } from '@/components/shell/use-lifetime';
import { ButtonLink } from '@/components/ui/button';
import { ReadFailure } from '@/components/ui/read-failure';
import { LoadingScreen, MessageScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/connect-four/addresses';
import { readNames, readStudy } from '@/lib/games/connect-four/client/analysis/link';
import { AnalysisSession } from '@/lib/games/connect-four/client/analysis/session';
import type { Study } from '@/lib/games/connect-four/client/analysis/state';
import { api, client } from '@/lib/games/connect-four/client/online/api';
import type { Game } from '@/lib/games/connect-four/contract';
import type { Tag } from '@/lib/games/connect-four/rules/board';
import type { Query } from '@/lib/platform/browser/client';
import { useShownName } from '../use-shown-name';
import { AnalysisBoard, type Source } from './analysis-board';

export function Analysis() {
  const t = useTranslations('connect-four.analysis');
  const query = useSearchParams();
  // The address follows the board from here on, so it is read only once.
  const [study] = useState(() => readStudy(query));

  return study ? (
    <Room
      study={study}
      source={{ gameId: query.get('game') ?? undefined, names: readNames(query) }}
    />
  ) : (
    <MessageScreen picture={<Unlink />} title={t('badLink.title')} text={t('badLink.text')}>
      <ButtonLink look="primary" href={addresses.menu}>
        {t('badLink.toMenu')}
      </ButtonLink>
    </MessageScreen>
  );
}

/** A study that comes from no game has no players to ask for. */
function playersQuery(gameId: string | undefined): Query<Pick<Game, 'players'>> {
  return {
    key: ['players of', gameId],
    load: async () => (gameId ? api.read(gameId) : { ok: true, data: { players: [] } }),
  };
}

/** Closed to a player whose rated game is running. Without a connection, no such game can go on. */
function Room({ study, source }: { study: Study; source: Source }) {
  const t = useTranslations('connect-four.analysis');
  const standing = useRead(client.query('/api/connect-four/standing'));
  const game = useRead(playersQuery(source.gameId));
  const shownName = useShownName();
  const session = useLifetime(
    useCallback((signal: AbortSignal) => new AnalysisSession(study, signal), [study]),
  );
  const ratedGameId = standing.failure ? null : standing.data?.ratedGameId;
  // While the server is asked again, the board stays.
  const wasAsked = standing.data || standing.failure || standing.isRetrying;
  const name = (tag: Tag) =>
    shownName(game.data?.players[tag - 1]?.name ?? source.names?.[tag] ?? t(`side${tag}`));

  // The game may have begun in another tab, or in a window beside this one.
  useEffect(() => {
    addEventListener('focus', standing.reload);
    return () => removeEventListener('focus', standing.reload);
  }, [standing.reload]);

  if (ratedGameId) {
    return (
      <MessageScreen picture={<EyeOff />} title={t('closed.title')} text={t('closed.text')}>
        <ButtonLink look="primary" href={addresses.game(ratedGameId)}>
          {t('closed.toGame')}
        </ButtonLink>
      </MessageScreen>
    );
  }
  return session && wasAsked ? (
    <AnalysisBoard session={session} source={source} names={{ 1: name(1), 2: name(2) }}>
      <ReadFailure read={standing} text={t('unchecked')} />
      {game.failure?.status !== 404 && <ReadFailure read={game} text={t('unread')} />}
    </AnalysisBoard>
  ) : (
    <LoadingScreen />
  );
}
