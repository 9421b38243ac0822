export { CampaignOverview as default } from '@/components/match3/campaign-overview';
