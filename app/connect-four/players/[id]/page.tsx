import { PlayerScreen } from '@/components/connect-four/records/player-screen';

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return <PlayerScreen key={id} playerId={id} />;
}
