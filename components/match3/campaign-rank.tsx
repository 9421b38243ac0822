import { useTranslations } from 'next-intl';
import { ReadFailure } from '@/components/ui/read-failure';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/games/match3/client/api';

export default function CampaignRank({ campaignId }: { campaignId: number }) {
  const t = useTranslations('match3.result');
  const board = useRead(
    client.query('/api/match3/campaigns/{id}/leaderboard', { params: { id: campaignId } }),
  );
  const me = board.data?.me;
  return me ? (
    t('rank', { rank: me.rank, stars: me.totalStars, score: me.totalScore })
  ) : (
    <ReadFailure read={board} text={t('unread')} />
  );
}
