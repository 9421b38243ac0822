export { TournamentList as default } from '@/components/connect-four/arena/tournament-list';
