import { clsx } from 'clsx';
import { Bot, FerrisWheel, Heart, Skull, Swords } from 'lucide-react';
import { useLocale } from 'next-intl';
import type { RoundBoardProps } from '@/components/party/live-boards';
import { MODES } from '@/lib/games/autobattler/content/modes';
import { CREATURES } from '@/lib/games/autobattler/content/monsters';
import type { Opponent, TableBoard } from '@/lib/games/autobattler/contract';
import { kindOf, labelOf } from '@/lib/games/autobattler/rules/calendar';
import { WatchedFights } from './arena/watched-fights';
import { Crest, Token } from './art';

const ICONS = { monsters: Skull, duel: Swords, carousel: FerrisWheel };

/** A table for a party's watchers: its latest fights, and every seat's life and team. */
export default function RoundBoard({ data }: RoundBoardProps) {
  const board = data as TableBoard;
  const { round, mode, seats, fights } = board;
  const Icon = ICONS[kindOf(round)];
  return (
    <div data-wide className="@container">
      <div className="grid @sm:grid-cols-2 grid-cols-1 items-center gap-x-3 gap-y-1">
        <WatchedFights key={fights[0]?.round} board={board} />
        <div className="@container grid grid-cols-1 gap-1">
          <p className="title flex items-center justify-center gap-2 text-3xl text-accent">
            <Icon className="size-5" />
            {labelOf(round)}
          </p>
          <ol className="grid grid-cols-1 gap-0.5">
            {seats
              .toSorted((a, b) => (a.placement ?? 0) - (b.placement ?? 0) || b.hp - a.hp)
              .map((seat) => (
                <Row key={seat.seat} seat={seat} share={seat.hp / MODES[mode].startingHp} />
              ))}
          </ol>
        </div>
      </div>
    </div>
  );
}

function Row({ seat, share }: { seat: Opponent; share: number }) {
  const language = useLocale();
  const { name, player_id, occupant, hp, placement, board } = seat;
  return (
    <li
      className={clsx(
        'flex items-center gap-1.5 rounded-lg px-1.5 py-0.5',
        player_id && 'bg-night-700',
      )}
    >
      <Crest
        seat={seat.seat}
        playerId={player_id}
        className={clsx('size-7', placement && 'opacity-50 grayscale')}
      />
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-0.5">
        <p className="flex items-center gap-1 font-semibold text-xs">
          <bdi className={clsx('truncate', !player_id && 'text-muted')}>{name}</bdi>
          {occupant === 'away' && <Bot className="size-3.5 shrink-0 text-warn" />}
          <b className="ml-auto flex shrink-0 items-center gap-0.5 tabular-nums">
            {!placement && <Heart className="size-3 fill-bad text-bad" />}
            {placement ? `#${placement}` : hp}
          </b>
        </p>
        <span className="h-1 overflow-hidden rounded-full bg-night-950">
          <span
            className={clsx(
              'block h-full transition-[width]',
              player_id ? 'bg-good' : 'bg-night-500',
            )}
            style={{ width: `${Math.min(1, share) * 100}%` }}
          />
        </span>
      </div>
      <ul className={clsx('@2xs:flex hidden w-[54%] shrink-0', placement && 'opacity-50')}>
        {board.map((unit) => (
          <li
            key={`${unit.x}:${unit.y}`}
            aria-label={CREATURES[unit.kind].name[language]}
            className="w-[15%] min-w-0"
          >
            <Token look={unit} pixels={96} className="w-full" />
          </li>
        ))}
      </ul>
    </li>
  );
}
