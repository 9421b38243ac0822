import { AdminPage } from '@/components/admin/admin-page';
import { LevelsPage } from '@/components/admin/levels-page';

export default function Page() {
  return (
    <AdminPage>
      <LevelsPage />
    </AdminPage>
  );
}
