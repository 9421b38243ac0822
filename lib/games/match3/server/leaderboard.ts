import { and, eq, gt } from 'drizzle-orm';
import { campaignProgress } from '@/db/schema/match3';
import type { Caller } from '@/lib/platform/api/caller';
import { refusals } from '@/lib/platform/api/refusal';
import { readLeaderboard } from '@/lib/platform/leaderboards/read';
import { selectCampaign } from './catalogue';

export async function rankCampaign(caller: Caller, campaignId: number, isAmongFriends: boolean) {
  const { playerId, totalScore, totalStars } = campaignProgress;
  const where = and(eq(campaignProgress.campaignId, campaignId), gt(totalScore, 0));
  const board = { playerId, where, merit: totalScore, fields: { totalScore, totalStars } };
  const [leaders, [campaign]] = await Promise.all([
    readLeaderboard(caller, board, isAmongFriends),
    selectCampaign(campaignId),
  ]);
  return campaign ? leaders : refusals.not_found;
}
