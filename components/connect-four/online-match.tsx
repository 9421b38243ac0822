'use client';

import { Flag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { playSound } from '@/lib/canvas/audio';
import { sounds } from '@/lib/games/connect-four/client/sounds';
import { boardOf, otherTag, type Tag } from '@/lib/games/connect-four/rules/board';
import { startPlayClock } from '@/lib/platform/browser/play-log';
import { ConnectionNotices } from './connection-notices';
import { GameScreen, type Result } from './game-screen';
import { type OnlineProps, opponentName } from './online-props';
import { RematchPanel } from './rematch-panel';
import type { SeatInfo } from './seat-card';

/** A running or finished online game. */
export function OnlineMatch(props: OnlineProps) {
  const { session, state, game } = props;
  const { pending, isOpponentOnTheWay } = state;
  const { you, ended } = game;
  const t = useTranslations('connect-four');
  const isPlaying = you !== null && !ended;
  const isOwnTurn = isPlaying && game.currentTurn === you && !pending;
  const isNew = isPlaying && game.ply === 0;

  const board = useMemo(
    () => boardOf(game.fieldSize, pending ? [...game.moves, pending.column] : game.moves),
    [game, pending],
  );

  useEffect(() => (isPlaying ? startPlayClock('connect-four', 'online') : undefined), [isPlaying]);
  useEffect(() => (isNew ? playSound(sounds.call) : undefined), [isNew]);
  useTabNotice(isOwnTurn ? t('seat.yourTurn') : null);

  const nameOf = (tag: Tag) => game.players.find(({ playerTag }) => playerTag === tag)?.name ?? '';

  function seat(tag: Tag): SeatInfo {
    const isAway = tag !== you && !ended && (game.absence?.playerTag === tag || isOpponentOnTheWay);
    const note = tag === you ? t('seat.you') : undefined;
    return { tag, name: nameOf(tag), note: isAway ? t('seat.away') : note };
  }

  function result(): Result | null {
    const winner = ended?.player?.playerTag ?? null;
    if (ended?.method !== 'PlayerDisconnected') {
      return ended && { winner };
    }
    if (!winner) {
      return { winner, isVoid: true, reason: t('result.bothLeft') };
    }
    const loser = otherTag(winner);
    return {
      winner,
      reason: loser === you ? t('result.youLeft') : t('result.left', { name: nameOf(loser) }),
    };
  }

  function actions() {
    if (ended) {
      return <RematchPanel {...props} />;
    }
    return you ? (
      <LeaveButton {...props} />
    ) : (
      <p className="text-center text-muted text-sm">{t('seat.watching')}</p>
    );
  }

  return (
    <GameScreen
      board={board}
      canPlay={isOwnTurn}
      viewer={you}
      onDrop={(column) => session.drop(column)}
      seats={[seat(you ?? 1), seat(otherTag(you ?? 1))]}
      result={result()}
      gameKey={game.id}
      notices={<ConnectionNotices state={state} game={game} />}
      actions={actions()}
    />
  );
}

function LeaveButton({ session, game }: OnlineProps) {
  const t = useTranslations('connect-four.leave');
  const [isAsking, setAsking] = useState(false);

  function leave(): void {
    setAsking(false);
    session.act('leave');
  }

  return (
    <>
      <Button look="quiet" className="self-center" onClick={() => setAsking(true)}>
        <Flag />
        {t('button')}
      </Button>
      {isAsking && (
        <Dialog title={t('title')} onClose={() => setAsking(false)}>
          <p className="wrap-anywhere text-muted">{t('text', { name: opponentName(game) })}</p>
          <div className="grid grid-cols-2 gap-3 *:px-2">
            <Button onClick={() => setAsking(false)}>{t('stay')}</Button>
            <Button look="primary" onClick={leave}>
              {t('confirm')}
            </Button>
          </div>
        </Dialog>
      )}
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
