export { RushScreen as default } from '@/components/connect-four/puzzles/rush-screen';
