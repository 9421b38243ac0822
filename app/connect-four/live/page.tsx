export { LiveGamesScreen as default } from '@/components/connect-four/records/live-games';
