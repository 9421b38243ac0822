import { useTranslations } from 'next-intl';
import { PageLink } from '@/components/ui/button';
import { addresses } from '@/lib/games/connect-four/addresses';
import type { TournamentState } from '@/lib/games/connect-four/client/online/tournament-session';
import type { GameSummary } from '@/lib/games/connect-four/contract';
import { MiniBoard } from '../mini-board';
import { SeatLine } from '../records/seat-line';

export function TopBoard({ game, heard }: { game: GameSummary; heard: TournamentState['heard'] }) {
  const t = useTranslations('connect-four.arena');
  const { moves } = heard?.id === game.id && heard.moves.length > game.moves.length ? heard : game;
  return (
    <PageLink
      href={addresses.game(game.id)}
      className="panel grid grid-cols-2 items-center gap-3 p-3 transition-colors hover:border-accent"
    >
      <MiniBoard size={game.fieldSize} moves={moves} isLive className="w-full" />
      <span className="flex min-w-0 flex-col gap-1.5">
        <span className="title text-2xl">{t('topBoard')}</span>
        {game.players.map((player) => (
          <SeatLine key={player.playerTag} {...player} rating={null} />
        ))}
      </span>
    </PageLink>
  );
}
