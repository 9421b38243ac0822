'use client';

import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Loaded } from '@/components/ui/loaded';
import { ReadFailure } from '@/components/ui/read-failure';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/games/match3/client/api';
import { FriendsSwitch } from './friends-switch';
import { Ranking } from './ranking';

const FIGURES = [
  'levelsCompleted',
  'totalStars',
  'totalScore',
  'attempts',
  'bestScore',
  'dailiesPlayed',
] as const;

export function LeaderboardDialog({
  campaignId,
  onClose,
}: {
  campaignId: number;
  onClose(): void;
}) {
  const t = useTranslations('match3');
  const format = useFormatter();
  const [isAmongFriends, setAmongFriends] = useState(false);
  const board = useRead(
    client.query('/api/match3/campaigns/{id}/leaderboard', {
      params: { id: campaignId },
      query: { friends: `${isAmongFriends}` },
    }),
  );
  const stats = useRead(client.query('/api/match3/stats'));
  const figures = stats.data;

  return (
    <Dialog title={t('map.leaderboard')} onClose={onClose}>
      <div>
        <FriendsSwitch value={isAmongFriends} onChange={setAmongFriends} />
        <Loaded asked={board}>
          {(leaders) => (
            <Ranking
              {...leaders}
              scoreOf={({ totalScore }) => totalScore}
              detailOf={({ totalStars }) => t('ranking.stars', { count: totalStars })}
            />
          )}
        </Loaded>
      </div>
      <ReadFailure read={stats} text={t('stats.unread')} />
      {figures && (
        <section>
          <h3 className="mb-2 font-semibold text-muted text-sm">{t('stats.title')}</h3>
          <dl className="grid grid-cols-3 gap-2 text-center">
            {FIGURES.map((figure) => (
              <div
                key={figure}
                className="flex flex-col-reverse justify-end rounded-xl bg-night-900 px-1 py-2"
              >
                <dt className="text-muted text-xs">{t(`stats.${figure}`)}</dt>
                <dd className="title text-2xl">{format.number(figures[figure])}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </Dialog>
  );
}
