'use client';

import { useFormatter, useTranslations } from 'next-intl';
import { useCallback } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { FailureNotice } from '@/components/ui/notice';
import { LoadingScreen } from '@/components/ui/screens';
import { useReply } from '@/components/ui/use-reply';
import { api } from '@/lib/games/match3/client/api';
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
  const [board] = useReply(useCallback(() => api.leaderboard(campaignId), [campaignId]));
  const [stats] = useReply(api.stats);

  return (
    <Dialog title={t('map.leaderboard')} onClose={onClose}>
      {!board && <LoadingScreen />}
      {board?.ok === false && <FailureNotice failure={board} />}
      {board?.ok && (
        <Ranking
          {...board.data}
          scoreOf={({ totalScore }) => totalScore}
          detailOf={({ totalStars }) => t('ranking.stars', { count: totalStars })}
        />
      )}
      {stats?.ok && (
        <section>
          <h3 className="mb-2 font-semibold text-muted text-sm">{t('stats.title')}</h3>
          <dl className="grid grid-cols-3 gap-2 text-center">
            {FIGURES.map((figure) => (
              <div
                key={figure}
                className="flex flex-col-reverse justify-end rounded-xl bg-night-900 px-1 py-2"
              >
                <dt className="text-muted text-xs">{t(`stats.${figure}`)}</dt>
                <dd className="title text-2xl">{format.number(stats.data[figure])}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </Dialog>
  );
}
