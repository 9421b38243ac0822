export { LeaderboardScreen as default } from '@/components/connect-four/records/leaderboard';
