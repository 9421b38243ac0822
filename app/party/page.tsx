import { StartPage } from '@/components/party/start-page';
import { GAME_NAMES } from '@/lib/platform/game-names';

export default async function Page({ searchParams }: { searchParams: Promise<{ game?: string }> }) {
  const { game } = await searchParams;
  return <StartPage game={GAME_NAMES.find((name) => name === game)} />;
}
