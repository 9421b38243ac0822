import { ChallengeScreen } from '@/components/match3/challenge-screen';

export default function Page() {
  return <ChallengeScreen />;
}
