'use client';

import { EyeOff, SearchX } from 'lucide-react';
import { redirect } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useCallback } from 'react';
import { useStore } from 'zustand';
import { useLifetime } from '@/components/shell/use-lifetime';
import { ButtonLink } from '@/components/ui/button';
import { LoadingScreen, MessageScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/connect-four/addresses';
import { OnlineSession } from '@/lib/games/connect-four/client/online/session';
import { DiscPair } from './disc';
import { Lobby } from './lobby';
import { OnlineMatch } from './online-match';
import { useShownName } from './use-shown-name';

interface OnlineGameProps {
  readonly id: string;
  readonly lanOrigin: string | undefined;
}

export function OnlineGame({ id, lanOrigin }: OnlineGameProps) {
  const session = useLifetime(
    useCallback((signal: AbortSignal) => new OnlineSession(id, signal), [id]),
  );
  return session ? <Stage session={session} lanOrigin={lanOrigin} /> : <LoadingScreen />;
}

/** Picks the screen for the game's state. */
function Stage({ session, lanOrigin }: { session: OnlineSession; lanOrigin: string | undefined }) {
  const t = useTranslations('connect-four');
  const state = useStore(session.store);
  const { failure, isOffline } = state;
  const shownName = useShownName();
  const game = state.game && {
    ...state.game,
    players: state.game.players.map((player) => ({ ...player, name: shownName(player.name) })),
  };
  const toMenu = (
    <ButtonLink look="primary" href={addresses.online}>
      {t('menu.newGame')}
    </ButtonLink>
  );

  if (!game && failure) {
    const text = (failure.status !== 404 && failure.message) || t('missing.text');
    const isShut = failure.code === 'watching_off';
    return (
      <MessageScreen
        picture={isShut ? <EyeOff /> : <SearchX />}
        title={t(isShut ? 'watching.off' : 'missing.title')}
        text={text}
      >
        {toMenu}
      </MessageScreen>
    );
  }
  if (!game) {
    return <LoadingScreen text={isOffline ? t('connection.offline') : undefined} />;
  }
  if (game.players.length === 2) {
    return <OnlineMatch session={session} state={state} game={game} />;
  }
  if (game.previousGameId) {
    // A rematch on offer is shown with the game that it follows.
    redirect(addresses.game(game.previousGameId));
  }
  if (game.gameCode && game.you === 2) {
    redirect(addresses.invite(game.gameCode));
  }
  if (game.state === 'Lobby') {
    return <Lobby session={session} state={state} game={game} lanOrigin={lanOrigin} />;
  }
  return (
    <MessageScreen
      picture={<DiscPair />}
      title={t('lobby.closedTitle')}
      text={t('lobby.closedText')}
    >
      {toMenu}
    </MessageScreen>
  );
}
