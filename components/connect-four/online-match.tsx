'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useState } from 'react';
import { BackToParty, Rivals, useRoundParts } from '@/components/party/in-round';
import { useMusic } from '@/components/shell/use-music';
import { usePlaying } from '@/components/shell/use-playing';
import { useTabNotice } from '@/components/shell/use-tab-notice';
import { ButtonLink } from '@/components/ui/button';
import { playSound } from '@/lib/canvas/audio';
import { addresses } from '@/lib/games/connect-four/addresses';
import { intensityOn, THEME } from '@/lib/games/connect-four/client/music';
import { clockOf } from '@/lib/games/connect-four/client/online/clock-face';
import { sounds } from '@/lib/games/connect-four/client/sounds';
import { boardOf, otherTag, type Tag } from '@/lib/games/connect-four/rules/board';
import { UNTIMED_PLIES } from '@/lib/games/connect-four/rules/clocks';
import { expectTurn } from '@/lib/platform/browser/expected-turn';
import { startPlayClock } from '@/lib/platform/browser/play-log';
import { BackToTournament } from './arena/back-to-tournament';
import { TournamentClock } from './arena/tournament-clock';
import { Chat } from './chat';
import { Clock } from './clock';
import { ConnectionNotices } from './connection-notices';
import { CopyLink } from './copy-link';
import { GameScreen } from './game-screen';
import { nameOf, type OnlineProps } from './online-props';
import { OverLimitNotice } from './over-limit-notice';
import { PlayerActions } from './player-actions';
import { RematchPanel } from './rematch-panel';
import type { SeatInfo } from './seat-card';
import { TimeToMove } from './time-to-move';
import { useEmotes } from './use-emotes';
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

  const emotes = useEmotes(session.chat, clockOffsetMs);

  usePlaying(isPlaying);
  useMusic(THEME, () => (isPlaying ? intensityOn(board) : null));
  useEffect(() => (isPlaying ? startPlayClock('connect-four', 'online') : undefined), [isPlaying]);
  useEffect(() => (isNew ? playSound(sounds.call) : undefined), [isNew]);
  useTabNotice(isOwnTurn ? t('seat.yourTurn') : null);
  const replyDueAt = isPlaying && !isOwnTurn && game.daysPerMove ? game.moveDeadline : null;
  useEffect(() => expectTurn(replyDueAt), [replyDueAt]);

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
      emote: emotes[tag],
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
  const { session, state, game } = props;
  const { you, ended } = game;
  const t = useTranslations('connect-four');
  const termsText = useTermsText();
  const isPlaying = you !== null && !ended;
  const isWatching = you === null && !ended;
  const [wasPlayed] = useState(isPlaying);
  // An early draw, or a game that was called off, moves no rating.
  const isCounted = !ended || Boolean(game.ratings?.some((seat) => seat.change !== null));
  const audience = game.public ? 'terms.public' : 'terms.private';
  return (
    <>
      {you && game.overLimit && game.ply < UNTIMED_PLIES && !ended && <OverLimitNotice of="game" />}
      {game.daysPerMove && game.moveDeadline && (
        <p className="flex items-center justify-between gap-3 rounded-xl bg-night-800 pl-3 text-sm">
          <TimeToMove deadline={game.moveDeadline - state.clockOffsetMs} />
          <ButtonLink look="quiet" href={addresses.challenges} className="px-3!">
            {t('challenges.others')}
          </ButtonLink>
        </p>
      )}
      {game.tournamentId && !ended && (
        <TournamentClock id={game.tournamentId} clockOffsetMs={state.clockOffsetMs} />
      )}
      {ended &&
        (game.tournamentId ? (
          <BackToTournament id={game.tournamentId} game={game} wasPlayed={wasPlayed} />
        ) : (
          <RematchPanel {...props} />
        ))}
      {isPlaying && <PlayerActions {...props} />}
      {isWatching && <p className="text-center text-muted text-sm">{t('seat.watching')}</p>}
      {!game.inRound && (
        <Chat session={session.chat} isAside={isWatching} hasEmotes={you !== null} />
      )}
      <div className="-my-3 flex items-center justify-between pl-2 text-muted text-sm">
        <span className="flex-1 truncate">
          {termsText({ ...game, rated: game.rated && isCounted })} ·{' '}
          {t(game.watchingOffBy ? 'watching.off' : audience)}
        </span>
        {!game.watchingOffBy && (
          <CopyLink path={addresses.game(game.id)} label={t('seat.copyLink')} />
        )}
        {you && !game.inRound && !game.tournamentId && <WatchingButton {...props} />}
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
