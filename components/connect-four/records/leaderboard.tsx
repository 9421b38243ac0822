'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { AddFriends, CircleChoice, RankedRows } from '@/components/leaderboard/leaderboard';
import { PageLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/connect-four/addresses';
import { client } from '@/lib/games/connect-four/client/online/api';
import { NothingYet } from './nothing-yet';

export function LeaderboardScreen() {
  const t = useTranslations('connect-four.leaderboard');
  const [isAmongFriends, setAmongFriends] = useState(false);
  const asked = useRead(
    client.query('/api/connect-four/leaderboard', { query: { friends: `${isAmongFriends}` } }),
  );

  return (
    <MenuScreen title={t('title')} backHref={addresses.online}>
      <CircleChoice isAmongFriends={isAmongFriends} onChange={setAmongFriends} />
      <Loaded asked={asked}>
        {({ me, ...board }) => (
          <>
            <Notice tone="info">
              {t(me.rank ? 'yourRank' : 'notRanked', {
                rank: me.rank ?? 0,
                rating: String(me.rating),
                games: me.games,
              })}
            </Notice>
            {board.entries.length > 0 ? (
              <div className="panel flex flex-col gap-3 p-2">
                <RankedRows board={board}>
                  {({ playerId, name, rating, games }) => (
                    <PageLink
                      href={addresses.player(playerId)}
                      className="flex min-h-11 items-center gap-3 rounded-lg px-1 hover:bg-night-500"
                    >
                      <span className="sr-only">{name}</span>
                      <span className="text-muted text-xs underline">{t('games', { games })}</span>
                      <span className="title text-3xl text-accent">{rating}</span>
                    </PageLink>
                  )}
                </RankedRows>
              </div>
            ) : (
              <NothingYet text={t('empty')} action={t('play')} />
            )}
          </>
        )}
      </Loaded>
      {isAmongFriends && <AddFriends />}
    </MenuScreen>
  );
}
