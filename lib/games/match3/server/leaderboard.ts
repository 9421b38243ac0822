import { and, desc, eq, gt, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { campaignProgress } from '@/db/schema/match3';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { refusals } from '@/lib/platform/api/refusal';
import { selectCampaign } from './catalogue';
import { cached, isRival, rank, TOP } from './ranking';

export async function readLeaderboard(caller: Caller, campaignId: number, isAmongFriends: boolean) {
  const { playerId, totalScore, totalStars } = campaignProgress;
  const fields = { playerId, name: players.name, totalScore, totalStars };
  const isRanked = and(eq(campaignProgress.campaignId, campaignId), gt(totalScore, 0));
  const ahead = sql`(
    select count(*) from ${campaignProgress} as rival
    where rival.campaign_id = ${campaignId} and rival.total_score > ${totalScore}
      and ${isRival(sql`rival.player_id`, caller, isAmongFriends)})`.mapWith(Number);

  const [[campaign], [mine]] = await caller.read(
    selectCampaign(campaignId),
    db()
      .select({ ...fields, ahead })
      .from(campaignProgress)
      .innerJoin(players, eq(players.id, playerId))
      .where(and(isRanked, eq(playerId, caller.playerId))),
  );
  if (!campaign) {
    return refusals.not_found;
  }
  const readTop = () =>
    db()
      .select(fields)
      .from(campaignProgress)
      .innerJoin(players, eq(players.id, playerId))
      .where(and(isRanked, isRival(playerId, caller, isAmongFriends)))
      .orderBy(desc(totalScore))
      .limit(TOP);
  const top = await (isAmongFriends
    ? readTop()
    : cached(caller, `match3:leaders:${campaignId}`, readTop));
  return rank(top, mine, (one, other) => other.totalScore - one.totalScore);
}
