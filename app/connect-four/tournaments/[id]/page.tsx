import { TournamentScreen } from '@/components/connect-four/arena/tournament-screen';
import { unlistedPreviewOf } from '@/components/previews/metadata';

export const generateMetadata = () => unlistedPreviewOf('connect-four.invite');

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const id = (await params).id.toLowerCase();
  return <TournamentScreen key={id} id={id} />;
}
