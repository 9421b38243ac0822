import type {
  BotCheck,
  EditedCampaign,
  EditedLevel,
  ObjectiveType,
  Sharing,
} from '../../editor/contract';
import type { CampaignDetails, CampaignFile, LevelPlan } from '../../editor/plans';
import type { Formula } from '../../rules/objectives';
import { client } from '../api';

const CAMPAIGNS = '/api/admin/match3/campaigns';
const TYPES = '/api/admin/match3/objective-types';

type Seen = Pick<EditedCampaign, 'id' | 'revision'>;
type Submission = BotCheck & { readonly plan: LevelPlan };

export const campaignApi = {
  list: () => client.query(CAMPAIGNS),
  read: (id: number) => client.query(`${CAMPAIGNS}/{id}`, { params: { id } }),
  create: (body: CampaignDetails) => client.post(CAMPAIGNS, { body }),
  import: (body: CampaignFile & BotCheck) =>
    client.post('/api/admin/match3/campaign-imports', { body }),
  order: (previous: number[], ids: number[]) =>
    client.post('/api/admin/match3/campaign-order', { body: { previous, ids } }),

  describe: ({ id, revision }: Seen, details: CampaignDetails) =>
    client.post(`${CAMPAIGNS}/{id}/details`, { params: { id }, body: { revision, ...details } }),
  setActive: ({ id, revision }: Seen, isActive: boolean) =>
    client.post(`${CAMPAIGNS}/{id}/status`, { params: { id }, body: { revision, isActive } }),
  discard: ({ id, revision }: Seen) =>
    client.post(`${CAMPAIGNS}/{id}/discard`, { params: { id }, body: { revision } }),
  orderLevels: ({ id, revision }: Seen, ids: number[]) =>
    client.post(`${CAMPAIGNS}/{id}/order`, { params: { id }, body: { revision, ids } }),

  addLevel: (id: number, body: Submission) =>
    client.post(`${CAMPAIGNS}/{id}/levels`, { params: { id }, body }),
  saveLevel: (id: number, { id: levelId, revision }: Seen, submission: Submission) =>
    client.post(`${CAMPAIGNS}/{id}/levels/{levelId}`, {
      params: { id, levelId },
      body: { revision, ...submission },
    }),
  copyLevel: (id: number, { id: levelId }: EditedLevel) =>
    client.post(`${CAMPAIGNS}/{id}/levels/{levelId}/copy`, { params: { id, levelId }, body: {} }),
  setRemoved: (id: number, { id: levelId, revision }: Seen, isRemoved: boolean) =>
    client.post(`${CAMPAIGNS}/{id}/levels/{levelId}/status`, {
      params: { id, levelId },
      body: { revision, isRemoved },
    }),
};

export const typeApi = {
  list: () => client.query(TYPES),
  add: (formula: Formula) => client.post(TYPES, { body: { formula } }),
  save: ({ id, revision }: ObjectiveType, formula: Formula) =>
    client.post(`${TYPES}/{id}`, { params: { id }, body: { revision, formula } }),
  discard: ({ id, revision }: ObjectiveType) =>
    client.post(`${TYPES}/{id}/discard`, { params: { id }, body: { revision } }),
};

export const ownLevelApi = {
  share: (body: Sharing) => client.post('/api/match3/own-levels', { body }),
  withdraw: (id: string) => client.delete('/api/match3/own-levels/{id}', { params: { id } }),
};
