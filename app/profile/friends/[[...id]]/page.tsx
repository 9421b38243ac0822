import { Rivalry } from '@/components/connect-four/challenges/rivalry';
import { FriendsPage } from '@/components/profile/friends-page';
import { games } from '@/lib/catalogue/games';
import { partyAddresses } from '@/lib/platform/parties/addresses';
import { optionalSetting } from '@/lib/platform/settings';

export default async function Page({ params }: { params: Promise<{ id?: string[] }> }) {
  const { id } = await params;
  const hosting = games.flatMap((game) =>
    'hosting' in game ? { game: game.name, href: game.hosting } : [],
  );
  return (
    <FriendsPage
      hosting={[{ game: 'party', href: partyAddresses.start }, ...hosting]}
      besideFriend={Rivalry}
      linkedId={id?.[0]}
      lanOrigin={optionalSetting('SPIELKISTE_LAN_ORIGIN')}
    />
  );
}
