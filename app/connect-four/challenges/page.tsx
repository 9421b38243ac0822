export { ChallengesScreen as default } from '@/components/connect-four/challenges/challenges-screen';
