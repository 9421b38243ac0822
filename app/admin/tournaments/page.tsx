import { AdminPage } from '@/components/admin/admin-page';
import { SchedulesPage } from '@/components/connect-four/arena/schedules-page';
import { Texts } from '@/components/shell/texts';

export default function Page() {
  return (
    <AdminPage>
      <Texts sections={['connect-four']}>
        <SchedulesPage />
      </Texts>
    </AdminPage>
  );
}
