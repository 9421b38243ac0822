import { AdminPage } from '@/components/admin/admin-page';
import { CampaignScreen } from '@/components/match3/editor/campaigns/campaign-screen';

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return (
    <AdminPage>
      <CampaignScreen key={id} id={Number(id)} />
    </AdminPage>
  );
}
