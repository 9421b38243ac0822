import { AdminPage } from '@/components/admin/admin-page';
import { PlayerPage } from '@/components/admin/player-page';

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return (
    <AdminPage>
      <PlayerPage id={id} />
    </AdminPage>
  );
}
