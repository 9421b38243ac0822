'use client';

import { clsx } from 'clsx';
import { Crown } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { PageLink } from '@/components/ui/button';
import { Switch } from '@/components/ui/fields';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/connect-four/addresses';
import { client } from '@/lib/games/connect-four/client/online/api';
import type { Leaderboard } from '@/lib/games/connect-four/contract';
import { usePlayer } from '@/lib/platform/browser/player';
import { NothingYet } from './nothing-yet';

export function LeaderboardScreen() {
  const t = useTranslations('connect-four.leaderboard');
  const [onlyFriends, setOnlyFriends] = useState(false);
  const leaderboard = useRead(
    client.query('/api/connect-four/leaderboard', { query: { friends: `${onlyFriends}` } }),
  );

  return (
    <MenuScreen title={t('title')} backHref={addresses.online}>
      <Switch label={t('onlyFriends')} value={onlyFriends} onChange={setOnlyFriends} />
      <Loaded asked={leaderboard}>
        {({ entries, me }) => (
          <>
            <Notice tone="info">
              {t(me.rank ? 'yourRank' : 'notRanked', {
                rank: me.rank ?? 0,
                rating: String(me.rating),
                games: me.games,
              })}
            </Notice>
            {entries.length > 0 ? (
              <Ranking entries={entries} />
            ) : (
              <NothingYet text={t('empty')} action={t('play')} />
            )}
          </>
        )}
      </Loaded>
    </MenuScreen>
  );
}

function Ranking({ entries }: Pick<Leaderboard, 'entries'>) {
  const ownId = usePlayer(({ player }) => player?.id);
  const t = useTranslations('connect-four.leaderboard');
  return (
    <ol className="panel overflow-hidden">
      {entries.map(({ rank, playerId, name, rating, games }) => (
        <li key={playerId} className="border-night-700 not-first:border-t">
          <PageLink
            href={addresses.player(playerId)}
            aria-current={playerId === ownId}
            className="flex min-h-14 items-center gap-3 px-4 -outline-offset-4 hover:bg-night-700 aria-[current=true]:bg-night-700"
          >
            <span
              className={clsx(
                'title w-9 text-center text-3xl',
                rank <= 3 ? 'text-warn' : 'text-muted',
              )}
            >
              {rank}
            </span>
            <span className="min-w-0 flex-1 leading-tight">
              <span className="flex items-center gap-2 font-bold">
                <bdi className="truncate">{name}</bdi>
                {rank === 1 && <Crown className="size-4 shrink-0 fill-warn text-warn" />}
              </span>
              <span className="text-muted text-xs">{t('games', { games })}</span>
            </span>
            <span className="title text-3xl text-accent">{rating}</span>
          </PageLink>
        </li>
      ))}
    </ol>
  );
}
