'use client';

import { RefreshCw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button, PageLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { MenuScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/connect-four/addresses';
import { client } from '@/lib/games/connect-four/client/online/api';
import type { GameSummary } from '@/lib/games/connect-four/contract';
import { MiniBoard } from '../mini-board';
import { useTermsText } from '../use-terms-text';
import { NothingYet } from './nothing-yet';
import { SeatLine } from './seat-line';

export function LiveGamesScreen() {
  const t = useTranslations('connect-four.live');
  const live = useRead(client.query('/api/connect-four/live'));
  return (
    <MenuScreen title={t('title')} backHref={addresses.online} isWide>
      <Loaded asked={live}>
        {({ games }) => (
          <>
            {games.length === 0 && <NothingYet text={t('empty')} action={t('play')} />}
            <ul className="grid grid-cols-1 gap-4 empty:hidden sm:grid-cols-2">
              {games.map((game) => (
                <LiveGame key={game.id} game={game} />
              ))}
            </ul>
            <Button look="quiet" className="self-center" onClick={live.reload}>
              <RefreshCw />
              {t('refresh')}
            </Button>
          </>
        )}
      </Loaded>
    </MenuScreen>
  );
}

function LiveGame({ game }: { game: GameSummary }) {
  const t = useTranslations('connect-four.live');
  const termsText = useTermsText();
  return (
    <li>
      <PageLink
        href={addresses.game(game.id)}
        className="panel flex items-center gap-4 p-3 transition-colors hover:border-accent"
      >
        <MiniBoard size={game.fieldSize} moves={game.moves} className="h-24 w-28 shrink-0" />
        <span className="flex min-w-0 flex-col gap-1.5">
          {game.players.map((player) => (
            <SeatLine key={player.playerTag} {...player} />
          ))}
          <span className="text-muted text-xs">
            {termsText(game)} · {t('move', { move: game.moves.length + 1 })}
          </span>
        </span>
      </PageLink>
    </li>
  );
}
