import { ChallengeScreen } from '@/components/match3/challenge-screen';
import { unlistedPreviewOf } from '@/components/previews/metadata';
import { optionalSetting } from '@/lib/platform/settings';

export const generateMetadata = () => unlistedPreviewOf('match3.challenge');

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return <ChallengeScreen key={id} id={id} lanOrigin={optionalSetting('SPIELKISTE_LAN_ORIGIN')} />;
}
