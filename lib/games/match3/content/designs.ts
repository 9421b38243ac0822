import type { CampaignDesign } from './design';
import { frost } from './frost';
import { reef } from './reef';
import { stars } from './stars';
import { vault } from './vault';

export const DESIGNS: readonly CampaignDesign[] = [vault, reef, frost, stars];
