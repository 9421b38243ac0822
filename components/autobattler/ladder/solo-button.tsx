import { Swords } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import { useAttempt } from '@/components/ui/use-attempt';
import { addresses } from '@/lib/games/autobattler/addresses';
import { client } from '@/lib/games/autobattler/client/api';

/** Starts a solo ranked game. It belongs in a grid, where a failure gets a row of its own. */
export function SoloButton({ children }: { children: ReactNode }) {
  const router = useRouter();
  const { attempt, isBusy, failure } = useAttempt();

  async function start(): Promise<void> {
    const game = await attempt(() => client.post('/api/autobattler/ladder/games', { body: {} }));
    if (game) {
      router.push(addresses.game(game.game_id));
    }
  }

  return (
    <>
      <Button look="primary" isBusy={isBusy} onClick={start}>
        <Swords />
        {children}
      </Button>
      {failure && (
        <div className="order-last col-span-full">
          <FailureNotice failure={failure} />
        </div>
      )}
    </>
  );
}
