import { AdminPage } from '@/components/admin/admin-page';
import { AuditPage } from '@/components/admin/audit-page';

export default function Page() {
  return (
    <AdminPage>
      <AuditPage />
    </AdminPage>
  );
}
