import { GamePage } from '@/components/autobattler/game-page';

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return <GamePage key={id} id={id} />;
}
