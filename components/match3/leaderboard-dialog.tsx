'use client';

import { useFormatter, useTranslations } from 'next-intl';
import { Leaderboard } from '@/components/leaderboard/leaderboard';
import { Dialog } from '@/components/ui/dialog';
import { ReadFailure } from '@/components/ui/read-failure';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/games/match3/client/api';

import { ScoreCell } from './ranking';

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
  const stats = useRead(client.query('/api/match3/stats'));
  const figures = stats.data;

  return (
    <Dialog title={t('map.leaderboard')} onClose={onClose}>
      <Leaderboard
        queryFor={(query) =>
          client.query('/api/match3/campaigns/{id}/leaderboard', {
            params: { id: campaignId },
            query,
          })
        }
      >
        {({ totalScore, totalStars }) => (
          <ScoreCell score={totalScore} detail={t('ranking.stars', { count: totalStars })} />
        )}
      </Leaderboard>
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
