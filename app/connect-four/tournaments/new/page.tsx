export { NewTournament as default } from '@/components/connect-four/arena/new-tournament';
