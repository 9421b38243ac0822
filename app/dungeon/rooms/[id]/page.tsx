import { RoomScreen } from '@/components/dungeon/coop/room-screen';
import { optionalSetting } from '@/lib/platform/settings';

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return (
    <RoomScreen
      key={id}
      id={id}
      lanOrigin={optionalSetting('SPIELKISTE_LAN_ORIGIN')}
      stunUrls={optionalSetting('STUN_URLS') ?? ''}
    />
  );
}
