import { AdminPage } from '@/components/admin/admin-page';
import { ErrorsPage } from '@/components/admin/errors-page';

export default function Page() {
  return (
    <AdminPage>
      <ErrorsPage />
    </AdminPage>
  );
}
