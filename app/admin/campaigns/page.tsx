import { AdminPage } from '@/components/admin/admin-page';
import { CampaignsScreen } from '@/components/match3/editor/campaigns/campaigns-screen';

export default function Page() {
  return (
    <AdminPage>
      <CampaignsScreen />
    </AdminPage>
  );
}
