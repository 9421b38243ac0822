'use client';

import { Microscope, UserX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button, ButtonLink, PageLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { MenuScreen, MessageScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { useTimeText } from '@/components/ui/use-time-text';
import { addresses } from '@/lib/games/connect-four/addresses';
import { client } from '@/lib/games/connect-four/client/online/api';
import type { ArchivedGame } from '@/lib/games/connect-four/contract';
import { MiniBoard } from '../mini-board';
import { useTermsText } from '../use-terms-text';
import { NothingYet } from './nothing-yet';
import { SeatLine } from './seat-line';
import { StatisticsPanel } from './statistics';
import { Trophies } from './trophies';

const OUTCOME_COLOURS = {
  won: 'text-good',
  lost: 'text-bad',
  drawn: 'text-cream',
  void: 'text-muted',
};

/** A player's statistics and finished games. */
export function PlayerScreen({ playerId }: { playerId: string }) {
  const t = useTranslations('connect-four.archive');
  const statistics = useRead(
    client.query('/api/connect-four/players/{id}/stats', { params: { id: playerId } }),
  );
  const isMe = playerId === 'me';
  const name = statistics.data?.name ?? t('player');

  if (statistics.failure?.status === 404) {
    return (
      <MessageScreen picture={<UserX />} title={t('unknown.title')} text={t('unknown.text')}>
        <ButtonLink look="primary" href={addresses.leaderboard}>
          {t('unknown.toLeaderboard')}
        </ButtonLink>
      </MessageScreen>
    );
  }
  return (
    <MenuScreen
      title={isMe ? t('mine') : name}
      backHref={isMe ? addresses.online : addresses.leaderboard}
      isWide
    >
      <Loaded asked={statistics}>
        {(data) => (
          <>
            <StatisticsPanel statistics={data} />
            <Trophies trophies={data.trophies} />
            <ArchivePage playerId={playerId} isMe={data.isMe} />
          </>
        )}
      </Loaded>
    </MenuScreen>
  );
}

/** One page of games, and on demand the pages after it. */
function ArchivePage(props: { playerId: string; isMe: boolean; cursor?: string }) {
  const t = useTranslations('connect-four.archive');
  const page = useRead(
    client.query('/api/connect-four/players/{id}/games', {
      params: { id: props.playerId },
      query: { cursor: props.cursor },
    }),
  );
  const [wantsMore, setWantsMore] = useState(false);

  return (
    <Loaded asked={page}>
      {({ games, nextCursor }) => (
        <>
          {games.length === 0 && (
            <NothingYet text={t(props.isMe ? 'empty' : 'nothingPublic')} action={t('play')} />
          )}
          <ul className="grid grid-cols-1 gap-3 empty:hidden md:grid-cols-2">
            {games.map((game) => (
              <GameRow key={game.id} game={game} />
            ))}
          </ul>
          {nextCursor && wantsMore && <ArchivePage {...props} cursor={nextCursor} />}
          {nextCursor && !wantsMore && (
            <Button className="self-center" onClick={() => setWantsMore(true)}>
              {t('more')}
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}

function GameRow({ game }: { game: ArchivedGame }) {
  const t = useTranslations('connect-four');
  const timeText = useTimeText();
  const termsText = useTermsText();
  const { id, fieldSize: size, moves, outcome, method } = game;

  return (
    <li className="flex items-center rounded-2xl bg-night-800 pr-1">
      <PageLink
        href={addresses.game(id)}
        className="flex min-w-0 flex-1 items-center gap-3 rounded-2xl p-2.5 hover:bg-night-700"
      >
        <MiniBoard size={size} moves={moves} className="h-18 w-20 shrink-0" />
        <span className="flex min-w-0 flex-col gap-0.5">
          <span className={`font-bold text-sm ${OUTCOME_COLOURS[outcome]}`}>
            {t(`archive.${outcome}`, { method })}
          </span>
          {game.players.map((player) => (
            <SeatLine key={player.playerTag} {...player} />
          ))}
          <span className="truncate text-muted text-xs">
            {termsText(game)} · {timeText(game.endedAt)}
          </span>
        </span>
      </PageLink>
      <PageLink
        href={addresses.analysisOf({ size, moves, gameId: id })}
        aria-label={t('analysis.open')}
        title={t('analysis.open')}
        className="grid size-11 shrink-0 place-items-center rounded-xl text-accent hover:bg-night-700"
      >
        <Microscope className="size-5" />
      </PageLink>
    </li>
  );
}
