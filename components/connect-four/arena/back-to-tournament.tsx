import { Pause, Trophy } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { useNow } from '@/components/ui/use-now';
import { addresses } from '@/lib/games/connect-four/addresses';
import type { Game } from '@/lib/games/connect-four/contract';
import { SECOND } from '@/lib/platform/time';
import { AnalysisLink } from '../analysis-link';

const RESULT_SHOWN = 6 * SECOND;

/** After a game that was just played here, the page returns by itself, since only there comes the next. */
export function BackToTournament({
  id,
  game,
  wasPlayed,
}: {
  id: string;
  game: Game;
  wasPlayed: boolean;
}) {
  const t = useTranslations('connect-four.arena');
  const router = useRouter();
  const [leavesAt, setLeavesAt] = useState(() => (wasPlayed ? Date.now() + RESULT_SHOWN : null));
  const now = useNow(leavesAt && SECOND / 4);
  const isDue = leavesAt !== null && now >= leavesAt;

  useEffect(() => {
    if (isDue) {
      router.replace(addresses.tournament(id));
    }
  }, [isDue, id, router]);

  return (
    <div className="grid grid-cols-2 gap-3 *:px-2 short:[&_svg]:hidden">
      <ButtonLink look="primary" replace href={addresses.tournament(id)}>
        <Trophy />
        {t('back')}
        {leavesAt && (
          <span aria-hidden className="tabular-nums">
            {Math.max(0, Math.ceil((leavesAt - now) / SECOND))}
          </span>
        )}
      </ButtonLink>
      {leavesAt ? (
        <Button onClick={() => setLeavesAt(null)}>
          <Pause />
          {t('stay')}
        </Button>
      ) : (
        <AnalysisLink size={game.fieldSize} moves={game.moves} gameId={game.id} />
      )}
    </div>
  );
}
