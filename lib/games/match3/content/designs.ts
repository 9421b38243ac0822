import type { CampaignDesign } from './design';
import { frost } from './frost';
import { grove } from './grove';
import { reef } from './reef';
import { stars } from './stars';
import { vault } from './vault';
import { works } from './works';

export const DESIGNS: readonly CampaignDesign[] = [vault, reef, frost, stars, grove, works];
