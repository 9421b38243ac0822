import { AdminPage } from '@/components/admin/admin-page';
import { PlayersPage } from '@/components/admin/players-page';

export default function Page() {
  return (
    <AdminPage>
      <PlayersPage />
    </AdminPage>
  );
}
