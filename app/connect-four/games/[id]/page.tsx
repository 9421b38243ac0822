import { OnlineGame } from '@/components/connect-four/online-game';
import { optionalSetting } from '@/lib/platform/settings';

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return <OnlineGame key={id} id={id} lanOrigin={optionalSetting('SPIELKISTE_LAN_ORIGIN')} />;
}
