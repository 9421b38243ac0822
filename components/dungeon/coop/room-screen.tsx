'use client';

import { DoorClosed, Play, RefreshCw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useCallback, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { useLifetime } from '@/components/shell/use-lifetime';
import { Button, ButtonLink } from '@/components/ui/button';
import { Invite } from '@/components/ui/invite';
import { Notice, useFailureText } from '@/components/ui/notice';
import { LoadingScreen, MenuScreen, MessageScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/dungeon/addresses';
import { RoomSession } from '@/lib/games/dungeon/client/coop/room-session';
import { GUEST, HOST } from '@/lib/games/dungeon/coop/coop-save';
import type { Failure } from '@/lib/platform/browser/http';
import { Elsewhere } from '../elsewhere';
import { Stage } from '../stage';
import { TeamContext } from '../use-play';
import { Pair } from './pair';
import { PartnerPlate, TeamMenu, TeamNotices } from './team-hud';

interface Props {
  readonly id: string;
  readonly lanOrigin: string | undefined;
  /** Separated by commas. */
  readonly stunUrls: string;
}

export function RoomScreen({ id, lanOrigin, stunUrls }: Props) {
  const session = useLifetime(
    useCallback(
      (signal: AbortSignal) => new RoomSession(id, stunUrls.match(/[^,\s]+/g) ?? [], signal),
      [id, stunUrls],
    ),
  );
  return session ? <Screens session={session} lanOrigin={lanOrigin} /> : <LoadingScreen />;
}

function Screens({ session, lanOrigin }: { session: RoomSession; lanOrigin: string | undefined }) {
  const room = useStore(session.store, (state) => state.room);
  const seat = useStore(session.store, (state) => state.seat);
  const failure = useStore(session.store, (state) => state.failure);
  const isElsewhere = useStore(session.store, (state) => state.isElsewhere);
  const isMismatched = useStore(session.store, (state) => state.isMismatched);
  const [isInviting, setInviting] = useState(true);
  const partnerName = room?.partner?.name ?? '';
  const team = useMemo(
    () => ({
      partnerName,
      plate: <PartnerPlate session={session} />,
      notices: <TeamNotices session={session} />,
      menu: <TeamMenu session={session} onInvite={() => setInviting(true)} />,
    }),
    [session, partnerName],
  );

  if (isElsewhere) {
    return <Elsewhere />;
  }
  if (failure) {
    return <Unavailable failure={failure} />;
  }
  if (!room) {
    return <LoadingScreen />;
  }
  if (isInviting && !room.partner && room.code) {
    return <Lobby code={room.code} lanOrigin={lanOrigin} onPlay={() => setInviting(false)} />;
  }
  if (!seat && isMismatched) {
    return <Outdated />;
  }
  if (!seat) {
    return room.role === 'guest' ? (
      <AwaitingHost session={session} name={partnerName} />
    ) : (
      <LoadingScreen />
    );
  }
  return (
    <TeamContext value={team}>
      <Stage seat={seat} />
    </TeamContext>
  );
}

function Lobby({
  code,
  lanOrigin,
  onPlay,
}: {
  code: string;
  lanOrigin: string | undefined;
  onPlay(): void;
}) {
  const t = useTranslations('dungeon.coop.lobby');
  return (
    <MenuScreen title={t('title')} backHref={addresses.coop} isWide>
      <div className="panel flex flex-col gap-6 p-5 short:gap-3 short:p-3 sm:p-6">
        <Invite code={code} path={addresses.invite(code)} lanOrigin={lanOrigin} />
        <div className="flex flex-wrap items-center gap-4 rounded-2xl bg-night-950/60 p-4 short:p-2">
          <Pair missing={GUEST} />
          <p role="status" className="min-w-32 flex-1 text-muted text-sm">
            {t('text')}
          </p>
          <Button onClick={onPlay} className="max-sm:w-full">
            <Play className="fill-current" />
            {t('start')}
          </Button>
        </div>
      </div>
    </MenuScreen>
  );
}

function AwaitingHost({ session, name }: { session: RoomSession; name: string }) {
  const t = useTranslations('dungeon');
  const isOnline = useStore(session.store, (state) => state.isOnline);
  return (
    <MessageScreen
      picture={<Pair missing={HOST} />}
      title={t('team.waiting', { name })}
      text={t('coop.awaitingHost', { name })}
    >
      {!isOnline && <Notice tone="offline">{t('team.offline')}</Notice>}
      <ButtonLink href={addresses.coop}>{t('coop.back')}</ButtonLink>
    </MessageScreen>
  );
}

function Outdated() {
  const t = useTranslations('dungeon.team');
  return (
    <MessageScreen picture={<RefreshCw />} title={t('mismatchTitle')} text={t('mismatch')}>
      <Button look="primary" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </MessageScreen>
  );
}

function Unavailable({ failure }: { failure: Failure }) {
  const t = useTranslations('dungeon');
  const textOf = useFailureText();
  const isGone = failure.status === 404;
  return (
    <MessageScreen
      picture={<DoorClosed />}
      title={t(isGone ? 'coop.gone' : 'coop.unavailable')}
      text={isGone ? t('coop.goneText') : textOf(failure)}
    >
      {!isGone && (
        <Button look="primary" onClick={() => location.reload()}>
          {t('team.reload')}
        </Button>
      )}
      <ButtonLink href={addresses.coop}>{t('coop.back')}</ButtonLink>
    </MessageScreen>
  );
}
