import { implement } from '@/lib/platform/api/app';
import { match3AdminRoutes } from '../../editor/contract';
import { takeDownLevel } from '../own-levels';
import {
  createCampaign,
  describeCampaign,
  discardDraft,
  exportCampaign,
  listAllCampaigns,
  orderCampaigns,
  readEdited,
  setActive,
} from './campaigns';
import { addLevel, copyLevel, orderLevels, saveLevel, setRemoved } from './levels';
import { addType, discardType, listTypes, saveType } from './objective-types';

export const match3AdminEndpoints = implement(match3AdminRoutes, {
  list: listAllCampaigns,
  create: (caller, { body }) => createCampaign(caller, body),
  import: (caller, { body }) => createCampaign(caller, body),
  order: (caller, { body }) => orderCampaigns(caller, body.previous, body.ids),
  read: (caller, { params }) => readEdited(caller, params.id),
  export: (caller, { params }) => exportCampaign(caller, params.id),
  describe: (caller, { params, body }) => describeCampaign(caller, params.id, body),
  setActive: (caller, { params, body }) =>
    setActive(caller, params.id, body.revision, body.isActive),
  discard: (caller, { params, body }) => discardDraft(caller, params.id, body.revision),

  orderLevels: (caller, { params, body }) =>
    orderLevels(caller, params.id, body.revision, body.ids),
  addLevel: (caller, { params, body }) => addLevel(caller, params.id, body),
  saveLevel: (caller, { params, body }) => saveLevel(caller, params, body),
  copyLevel: (caller, { params }) => copyLevel(caller, params),
  setRemoved: (caller, { params, body }) =>
    setRemoved(caller, params, body.revision, body.isRemoved),

  listTypes,
  addType: (caller, { body }) => addType(caller, body.formula),
  saveType: (caller, { params, body }) => saveType(caller, { ...params, ...body }, body.formula),
  discardType: (caller, { params, body }) => discardType(caller, { ...params, ...body }),

  takeDownLevel: (caller, { params }) => takeDownLevel(caller, params.id),
});
