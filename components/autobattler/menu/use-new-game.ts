import { useRouter } from 'next/navigation';
import { useAttempt } from '@/components/ui/use-attempt';
import { addresses } from '@/lib/games/autobattler/addresses';
import { startSoloGame } from '@/lib/games/autobattler/client/lesson';
import type { ModeId } from '@/lib/games/autobattler/content/modes';
import type { Difficulty } from '@/lib/games/autobattler/rules/state';

export function useNewGame() {
  const router = useRouter();
  const { attempt, isBusy, failure } = useAttempt();

  async function start(difficulty: Difficulty, mode?: ModeId): Promise<void> {
    const state = await attempt(() => startSoloGame(difficulty, mode));
    if (state) {
      router.push(addresses.game(state.game_id));
    }
  }

  return { start, isBusy, failure };
}
