import { AdminPage } from '@/components/admin/admin-page';
import { ReportsPage } from '@/components/admin/reports-page';

export default function Page() {
  return (
    <AdminPage>
      <ReportsPage />
    </AdminPage>
  );
}
