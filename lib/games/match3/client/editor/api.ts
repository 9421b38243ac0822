import { request } from '@/lib/platform/browser/player';
import type {
  BotCheck,
  EditedCampaign,
  EditedLevel,
  ListedCampaign,
  SharedLevel,
  Sharing,
} from '../../editor/contract';
import type { CampaignDetails, CampaignFile, LevelPlan } from '../../editor/plans';

const ADMIN = '/api/admin/match3';
const OWN = '/api/match3/own-levels';

type Seen = Pick<EditedCampaign, 'id' | 'revision'>;
type Submission = BotCheck & { readonly plan: LevelPlan };

function post<Answer = object>(path: string, body: object) {
  return request<Answer>('POST', `${ADMIN}/${path}`, { body });
}

export const campaignApi = {
  list: () => request<ListedCampaign[]>('GET', `${ADMIN}/campaigns`),
  read: (id: number) => request<EditedCampaign>('GET', `${ADMIN}/campaigns/${id}`),
  create: (details: CampaignDetails) => post<{ id: number }>('campaigns', details),
  import: (file: CampaignFile & BotCheck) => post<{ id: number }>('campaign-imports', file),
  order: (previous: number[], ids: number[]) => post('campaign-order', { previous, ids }),

  describe: ({ id, revision }: Seen, details: CampaignDetails) =>
    post(`campaigns/${id}/details`, { revision, ...details }),
  setActive: ({ id, revision }: Seen, isActive: boolean) =>
    post(`campaigns/${id}/status`, { revision, isActive }),
  discard: ({ id, revision }: Seen) => post(`campaigns/${id}/discard`, { revision }),
  orderLevels: ({ id, revision }: Seen, ids: number[]) =>
    post(`campaigns/${id}/order`, { revision, ids }),

  addLevel: (campaignId: number, submission: Submission) =>
    post(`campaigns/${campaignId}/levels`, submission),
  saveLevel: (campaignId: number, { id, revision }: Seen, submission: Submission) =>
    post(`campaigns/${campaignId}/levels/${id}`, { revision, ...submission }),
  copyLevel: (campaignId: number, { id }: EditedLevel) =>
    post(`campaigns/${campaignId}/levels/${id}/copy`, {}),
  setRemoved: (campaignId: number, { id, revision }: Seen, isRemoved: boolean) =>
    post(`campaigns/${campaignId}/levels/${id}/status`, { revision, isRemoved }),
};

export const ownLevelApi = {
  list: () => request<SharedLevel[]>('GET', OWN),
  share: (body: Sharing) => request<{ id: string }>('POST', OWN, { body }),
  withdraw: (id: string) => request('DELETE', `${OWN}/${id}`),
};
