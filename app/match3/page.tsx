export { CampaignPlay as default } from '@/components/match3/campaign-play';
