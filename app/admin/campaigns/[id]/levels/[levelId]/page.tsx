import { AdminPage } from '@/components/admin/admin-page';
import { LevelScreen } from '@/components/match3/editor/campaigns/level-screen';

export default async function Page({
  params,
}: {
  params: Promise<{ id: string; levelId: string }>;
}) {
  const { id, levelId } = await params;
  return (
    <AdminPage>
      <LevelScreen
        key={levelId}
        campaignId={Number(id)}
        levelId={levelId === 'new' ? levelId : Number(levelId)}
      />
    </AdminPage>
  );
}
