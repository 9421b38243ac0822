import { AdminPage } from '@/components/admin/admin-page';
import { OverviewPage } from '@/components/admin/overview-page';

export default function Page() {
  return (
    <AdminPage>
      <OverviewPage />
    </AdminPage>
  );
}
