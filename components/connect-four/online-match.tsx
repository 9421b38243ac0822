'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useMemo } from 'react';
import { BackToParty, Rivals, useRoundParts } from '@/components/party/in-round';
import { usePlaying } from '@/components/shell/use-playing';
import { playSound } from '@/lib/canvas/audio';
import { addresses } from '@/lib/games/connect-four/addresses';
import { clockOf } from '@/lib/games/connect-four/client/online/clock-face';
import { sounds } from '@/lib/games/connect-four/client/sounds';
import { boardOf, otherTag, type Tag } from '@/lib/games/connect-four/rules/board';
import { startPlayClock } from '@/lib/platform/browser/play-log';
import { Chat } from './chat';
import { Clock } from './clock';
import { ConnectionNotices } from './connection-notices';
import { CopyLink } from './copy-link';
import { GameScreen } from './game-screen';
import { nameOf, type OnlineProps } from './online-props';
import { PlayerActions } from './player-actions';
import { RematchPanel } from './rematch-panel';
import type { SeatInfo } from './seat-card';
import { useResult } from './use-result';
import { useTermsText } from './use-terms-text';
import { WatchingButton } from './watching-button';

/** A running or finished online game. */
export function OnlineMatch(props: OnlineProps) {
  const { session, state, game } = props;
  const { pending, isOpponentOnTheWay, clockOffsetMs } = state;
  const { you, ended } = game;
  const t = useTranslations('connect-four');
  const result = useResult(game);
  const isInParty = useRoundParts() !== null;
  const isPlaying = you !== null && !ended;
  const isOwnTurn = isPlaying && game.currentTurn === you && !pending;
  const isNew = isPlaying && game.ply === 0;

  const board = useMemo(
    () => boardOf(game.fieldSize, pending ? [...game.moves, pending.column] : game.moves),
    [game.fieldSize, game.moves, pending],
  );

  usePlaying(isPlaying);
  useEffect(() => (isPlaying ? startPlayClock('connect-four', 'online') : undefined), [isPlaying]);
  useEffect(() => (isNew ? playSound(sounds.call) : undefined), [isNew]);
  useTabNotice(isOwnTurn ? t('seat.yourTurn') : null);

  function seat(tag: Tag): SeatInfo {
    const isAway = tag !== you && !ended && (game.absence?.playerTag === tag || isOpponentOnTheWay);
    const note = tag === you ? t('seat.you') : undefined;
    const clock = clockOf(game, tag, clockOffsetMs);
    return {
      tag,
      name: nameOf(game, tag),
      note: isAway ? t('seat.away') : note,
      wins: game.series?.wins[tag - 1],
      rating: game.ratings?.[tag - 1],
      clock: clock && <Clock {...clock} isOwn={tag === you} isOffline={state.isOffline} />,
    };
  }

  return (
    <GameScreen
      board={board}
      canPlay={isOwnTurn}
      viewer={you}
      onDrop={(column) => session.drop(column)}
      seats={[seat(you ?? 1), seat(otherTag(you ?? 1))]}
      result={result}
      gameKey={game.id}
      notices={<ConnectionNotices state={state} game={game} />}
      actions={isInParty ? <RoundActions {...props} /> : <OwnActions {...props} />}
    />
  );
}

function OwnActions(props: OnlineProps) {
  const { session, game } = props;
  const { you, ended } = game;
  const t = useTranslations('connect-four');
  const termsText = useTermsText();
  const isPlaying = you !== null && !ended;
  const isWatching = you === null && !ended;
  const audience = game.public ? 'terms.public' : 'terms.private';
  return (
    <>
      {ended && <RematchPanel {...props} />}
      {isPlaying && <PlayerActions {...props} />}
      {isWatching && <p className="text-center text-muted text-sm">{t('seat.watching')}</p>}
      {!game.inRound && <Chat session={session.chat} isAside={isWatching} />}
      <div className="-my-3 flex items-center justify-between pl-2 text-muted text-sm">
        <span className="flex-1 truncate">
          {termsText(game)} · {t(game.watchingOffBy ? 'watching.off' : audience)}
        </span>
        {!game.watchingOffBy && (
          <CopyLink path={addresses.game(game.id)} label={t('seat.copyLink')} />
        )}
        {you && !game.inRound && <WatchingButton {...props} />}
      </div>
    </>
  );
}

/** The party has the chat, and decides what follows the game. */
function RoundActions(props: OnlineProps) {
  const { you, ended } = props.game;
  return (
    <>
      {ended ? <BackToParty /> : you && <PlayerActions {...props} />}
      <Rivals />
    </>
  );
}

/** Puts a word in front of the tab's title, for a player who is looking at another tab. */
function useTabNotice(notice: string | null): void {
  useEffect(() => {
    if (!notice) {
      return;
    }
    const prefix = `${notice} · `;
    document.title = prefix + document.title;
    return () => {
      document.title = document.title.replace(prefix, '');
    };
  }, [notice]);
}
