'use client';

import { CircleAlert, Play, RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { BackToParty, PartyButton, Rivals, useRoundParts } from '@/components/party/in-round';
import { type Match, RoundPage } from '@/components/party/round-page';
import { DeviceToggles } from '@/components/shell/device-toggles';
import { useLifetime } from '@/components/shell/use-lifetime';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { FailureNotice, useFailureText } from '@/components/ui/notice';
import { LoadingScreen, MessageScreen } from '@/components/ui/screens';
import { Sheet } from '@/components/ui/sheet';
import { applyKeyChoices } from '@/lib/canvas/key-choices';
import { bakeAhead } from '@/lib/games/raycaster/client/art/bake-ahead';
import { texturesOfStart } from '@/lib/games/raycaster/client/art/textures';
import { BINDINGS } from '@/lib/games/raycaster/client/controls';
import { RaceSession } from '@/lib/games/raycaster/client/race-session';
import { figuresOf } from '@/lib/games/raycaster/rules/figures';
import { SECOND } from '@/lib/platform/time';
import { OptionsButton } from './dialog-buttons';
import { FigureList } from './figure-list';
import { OptionsDialog } from './options-dialog';
import { PlayScreen } from './play-screen';

export function RacePage({ code }: { code: string }) {
  // During the 3-2-1.
  useEffect(() => void bakeAhead(texturesOfStart()), []);
  return <RoundPage game="raycaster" code={code} screen={Race} />;
}

function Race({ matchId }: Match) {
  const session = useLifetime(useCallback((signal) => new RaceSession(matchId, signal), [matchId]));
  return session ? <Screens session={session} /> : <LoadingScreen />;
}

function Screens({ session }: { session: RaceSession }) {
  const t = useTranslations('raycaster.race');
  const textOf = useFailureText();
  const phase = useStore(session.store, (state) => state.phase);
  const failure = useStore(session.race, (state) => state.failure);
  const { isCovered = false, isOver = false } = useRoundParts() ?? {};
  useEffect(() => session.hold(isCovered || isOver), [session, isCovered, isOver]);

  if (phase === 'opening') {
    return failure ? (
      <MessageScreen picture={<CircleAlert />} title={t('unloaded')} text={textOf(failure)}>
        <BackToParty />
      </MessageScreen>
    ) : (
      <LoadingScreen />
    );
  }
  return (
    <PlayScreen session={session}>
      <div data-race className="safe-area pointer-events-none">
        <div className="absolute top-16 right-30 left-3 flex items-center gap-2 short:top-14 sm:right-42 short:right-30">
          <PartyButton />
          {/* An upright phone has no room beside the map. */}
          <div className="min-w-0 flex-1 max-sm:fixed max-sm:inset-x-3 max-sm:bottom-[max(var(--tray)+0.25rem,5rem)]">
            <Rivals />
          </div>
        </div>
      </div>
      {phase === 'won' || isOver ? (
        <Result session={session} />
      ) : (
        <>
          {phase === 'paused' && !isCovered && <Pause session={session} />}
          {phase === 'dead' && <Death session={session} />}
        </>
      )}
    </PlayScreen>
  );
}

function Pause({ session }: { session: RaceSession }) {
  const t = useTranslations('raycaster');
  const [showsOptions, setShowsOptions] = useState(false);
  return showsOptions ? (
    <OptionsDialog onClose={() => setShowsOptions(false)} />
  ) : (
    <Dialog
      title={t('pause.title')}
      closeKeys={applyKeyChoices('raycaster', BINDINGS).pause.keys}
      onClose={() => session.resume()}
    >
      <p className="-mt-2 text-muted text-sm">{t('race.clockRuns')}</p>
      <Button look="primary" onClick={() => session.resume()}>
        <Play />
        {t('pause.resume')}
      </Button>
      {/* Under pointer lock, a mouse reaches the party only from here. */}
      <div className="flex items-center gap-3 *:first:flex-1">
        <OptionsButton onClick={() => setShowsOptions(true)} />
        <PartyButton />
      </div>
      <DeviceToggles />
    </Dialog>
  );
}

function Death({ session }: { session: RaceSession }) {
  const t = useTranslations('raycaster');
  return (
    <Sheet
      title={t('death.title')}
      lead={t('race.death')}
      tone="bad"
      onConfirm={() => session.retry()}
    >
      <div className="flex items-center gap-3">
        <Button look="primary" className="flex-1" onClick={() => session.retry()}>
          <RotateCcw />
          {t('death.retry')}
        </Button>
        <PartyButton />
      </div>
    </Sheet>
  );
}

/** The time is the server's, and shows only once it has taken the finish. */
function Result({ session }: { session: RaceSession }) {
  const t = useTranslations('raycaster.race');
  const { phase, play } = useStore(session.store);
  const { time, failure } = useStore(session.race);
  const isOver = useRoundParts()?.isOver;
  const unfinished = isOver ? 'over' : 'sending';
  const figures = play && figuresOf(play.world);
  return (
    <Sheet title={t(time === null ? unfinished : 'finished')}>
      {figures && (
        <FigureList
          figures={{ ...figures, seconds: time === null ? null : Math.floor(time / SECOND) }}
        />
      )}
      {phase === 'won' && <FailureNotice failure={failure} />}
      <BackToParty />
    </Sheet>
  );
}
