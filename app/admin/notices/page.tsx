import { AdminPage } from '@/components/admin/admin-page';
import { NoticesPage } from '@/components/admin/notices-page';

export default function Page() {
  return (
    <AdminPage>
      <NoticesPage />
    </AdminPage>
  );
}
