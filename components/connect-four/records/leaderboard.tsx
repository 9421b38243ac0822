'use client';

import { CircleCheck, CircleDashed } from 'lucide-react';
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
import type { Leaderboard } from '@/lib/games/connect-four/contract';
import { OPPONENTS_FOR_RANK } from '@/lib/games/connect-four/rules/rated';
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
            {me.rank ? (
              <Notice tone="info">
                {t('yourRank', { rank: me.rank, rating: String(me.rating) })}
              </Notice>
            ) : (
              <Lacking me={me} />
            )}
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

/** What stands between the player and the list. */
function Lacking({ me: { rating, isProvisional, lacks } }: { me: Leaderboard['me'] }) {
  const t = useTranslations('connect-four.leaderboard');
  const met = OPPONENTS_FOR_RANK - lacks.opponents;
  const steps = [
    { isDone: !lacks.account, text: t('account'), href: '/profile/account' },
    { isDone: lacks.opponents === 0, text: t('opponents', { met, needed: OPPONENTS_FOR_RANK }) },
    { isDone: !isProvisional, text: t('settled') },
  ];
  return (
    <section className="flex flex-col gap-1.5 rounded-xl border border-night-600 bg-night-800 p-3 text-sm">
      <h2 className="font-semibold">{t('notRanked', { rating: String(rating) })}</h2>
      <ul className="flex flex-col gap-1 text-muted">
        {steps.map(({ isDone, text, href }) => (
          <li key={text} className="flex gap-2 [&>svg]:size-5 [&>svg]:shrink-0">
            {isDone ? (
              <CircleCheck role="img" aria-label={t('done')} className="text-good" />
            ) : (
              <CircleDashed role="img" aria-label={t('missing')} />
            )}
            {href && !isDone ? (
              <PageLink href={href} className="-my-1.5 py-1.5 underline">
                {text}
              </PageLink>
            ) : (
              text
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
