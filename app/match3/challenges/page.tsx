export { ChallengeList as default } from '@/components/match3/challenge-list';
