'use client';

import { DoorClosed } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { useParty } from '@/components/party/context';
import { BackToParty, PartyButton, Rivals, useRoundParts } from '@/components/party/in-round';
import { type Match, RoundPage } from '@/components/party/round-page';
import { useLifetime } from '@/components/shell/use-lifetime';
import { Button } from '@/components/ui/button';
import { Notice, useFailureText } from '@/components/ui/notice';
import { HoppingDots, LoadingScreen, MessageScreen } from '@/components/ui/screens';
import { Sheet } from '@/components/ui/sheet';
import { DiveSession } from '@/lib/games/dungeon/client/coop/dive-session';
import { HOST } from '@/lib/games/dungeon/coop/coop-save';
import { PATIENCE } from '@/lib/games/dungeon/coop/dive';
import { SECOND } from '@/lib/platform/time';
import { Elsewhere } from '../elsewhere';
import { Stage } from '../stage';
import { TeamContext, usePlay, usePlayState } from '../use-play';
import { Pair } from './pair';
import { PartnerPlate, TeamMenu, TeamNotices } from './team-hud';

/** `stunUrls` are separated by commas. */
export function DivePage({ code, stunUrls }: { code: string; stunUrls: string }) {
  const screen = useCallback(
    ({ matchId }: Match) => <Dive id={matchId} stunUrls={stunUrls} />,
    [stunUrls],
  );
  return <RoundPage game="dungeon" code={code} screen={screen} />;
}

interface DiveProps {
  readonly id: string;
  readonly stunUrls: string;
}

function Dive(props: DiveProps) {
  const [term, setTerm] = useState(0);
  const reopen = useCallback(() => setTerm((last) => last + 1), []);
  return (
    <>
      <Role key={term} {...props} reopen={reopen} />
      {useRoundParts()?.isOver && <Result />}
    </>
  );
}

function Role({ id, stunUrls, reopen }: DiveProps & { reopen(): void }) {
  const session = useLifetime(
    useCallback(
      (signal: AbortSignal) =>
        new DiveSession(id, stunUrls.match(/[^,\s]+/g) ?? [], reopen, signal),
      [id, stunUrls, reopen],
    ),
  );
  const isOver = useRoundParts()?.isOver;
  useEffect(() => (isOver ? session?.end() : undefined), [session, isOver]);
  return session ? <Screens session={session} /> : <LoadingScreen />;
}

function Screens({ session }: { session: DiveSession }) {
  const t = useTranslations('dungeon');
  const textOf = useFailureText();
  const role = useStore(session.store, ({ room }) => room?.role ?? 'host');
  const name = useStore(session.store, ({ room }) => room?.partner?.name ?? '');
  const seat = useStore(session.store, (state) => state.seat);
  const failure = useStore(session.store, (state) => state.failure);
  const isElsewhere = useStore(session.store, (state) => state.isElsewhere);
  const isOnline = useStore(session.store, (state) => state.isOnline);
  const patience = t(`dive.patience.${role}`, { seconds: PATIENCE[role] / SECOND });
  const team = useMemo(
    () => ({
      partnerName: name,
      plate: <PartnerPlate session={session} />,
      notices: <TeamNotices session={session} patience={patience} />,
      menu: (
        <TeamMenu
          session={session}
          whilePaused={<Notice tone="info">{t('dive.clockRuns')}</Notice>}
        />
      ),
      ending: <Ending />,
    }),
    [session, name, patience, t],
  );

  if (isElsewhere) {
    return <Elsewhere />;
  }
  if (failure) {
    return (
      <MessageScreen picture={<DoorClosed />} title={t('dive.unavailable')} text={textOf(failure)}>
        <BackToParty />
      </MessageScreen>
    );
  }
  if (seat) {
    return (
      <TeamContext value={team}>
        <Stage seat={seat} />
      </TeamContext>
    );
  }
  return role === 'guest' ? (
    <MessageScreen
      picture={<Pair missing={HOST} />}
      title={t('team.waiting', { name })}
      text={patience}
    >
      {!isOnline && <Notice tone="offline">{t('team.offline')}</Notice>}
      <div className="flex w-full items-center gap-2">
        <PartyButton />
        <Rivals />
      </div>
    </MessageScreen>
  ) : (
    <LoadingScreen />
  );
}

/** A lost try leads to the next by itself, so that nobody waits for the host to press anything. */
function Ending() {
  const t = useTranslations('dungeon');
  const play = usePlay();
  const hasWon = usePlayState(({ panel }) => panel === 'won');
  const loss = usePlayState(({ partner }) => (partner ? 'bothDead' : 'dead'));
  if (useRoundParts()?.isOver) {
    return null;
  }
  return (
    <Sheet
      title={t(`end.${hasWon ? 'won' : loss}`)}
      lead={t(hasWon ? 'end.wonText' : 'dive.death')}
      tone={hasWon ? 'good' : 'bad'}
      onConfirm={() => play.goOn()}
    >
      <div className="flex items-center justify-center gap-3">
        {hasWon || play.seat.again ? (
          <Button look="primary" className="flex-1" onClick={() => play.goOn()}>
            {t(hasWon ? 'end.goOn' : 'end.again')}
          </Button>
        ) : (
          <HoppingDots />
        )}
        <PartyButton />
      </div>
    </Sheet>
  );
}

function Result() {
  const t = useTranslations('dungeon.dive');
  const { party, me } = useParty();
  const own = party.round?.standings.find(({ playerId }) => playerId === me?.id);
  return (
    <Sheet title={t('over')}>
      {own?.place && (
        <p className="title text-center text-3xl">
          {t('result', { place: own.place, depth: own.text })}
        </p>
      )}
      <BackToParty />
    </Sheet>
  );
}
