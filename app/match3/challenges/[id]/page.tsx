import { ChallengeScreen } from '@/components/match3/challenge-screen';
import { optionalSetting } from '@/lib/platform/settings';

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return <ChallengeScreen key={id} id={id} lanOrigin={optionalSetting('SPIELKISTE_LAN_ORIGIN')} />;
}
