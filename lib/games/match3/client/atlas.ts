import type { Reply } from '@/lib/platform/browser/http';
import type { Boosters, Campaign, CampaignSummary, Progress } from '../contract';
import { api } from './api';
import { Runs } from './runs';

/** What the level map shows. */
export interface Atlas {
  readonly campaigns: readonly CampaignSummary[];
  readonly campaign: Campaign;
  readonly progress: Progress;
  readonly boosters: Boosters;
}

/**
 * Without an id, that of the current level's campaign; the first one stands in for one that is no
 * longer active. Null if none is.
 */
export async function loadAtlas(campaignId: number | undefined): Promise<Reply<Atlas | null>> {
  // A result that is still waiting belongs on the map.
  await new Runs(AbortSignal.abort()).send();
  const [campaigns, current] = await Promise.all([
    api.campaigns(),
    campaignId ? undefined : api.current(),
  ]);
  if (!campaigns.ok) {
    return campaigns;
  }
  // 404 says that there is no level left to play.
  if (current?.ok === false && current.status !== 404) {
    return current;
  }
  const wanted = current?.ok ? current.data.campaignId : campaignId;
  const id = (campaigns.data.find((one) => one.id === wanted) ?? campaigns.data[0])?.id;
  if (!id) {
    return { ok: true, data: null };
  }

  const [campaign, progress, boosters] = await Promise.all([
    api.campaign(id),
    api.progress(id),
    api.boosters(),
  ]);
  if (!campaign.ok) {
    return campaign;
  }
  if (!boosters.ok) {
    return boosters;
  }
  return progress.ok
    ? {
        ok: true,
        data: {
          campaigns: campaigns.data,
          campaign: campaign.data,
          progress: progress.data,
          boosters: boosters.data,
        },
      }
    : progress;
}
