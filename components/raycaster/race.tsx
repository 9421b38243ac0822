'use client';

import { useParams, useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { BackToParty, PartyButton, Rivals, useRoundParts } from '@/components/party/in-round';
import { type Match, RoundPage } from '@/components/party/round-page';
import { ProvedPlay } from '@/components/replay/proved-play';
import { LoadingScreen } from '@/components/ui/screens';
import { Sheet } from '@/components/ui/sheet';
import { bakeAhead } from '@/lib/games/raycaster/client/art/bake-ahead';
import { texturesOfStart } from '@/lib/games/raycaster/client/art/textures';
import type { RaycasterRun, RunSession } from '@/lib/games/raycaster/client/run-session';
import { raceCourse } from '@/lib/games/raycaster/rules/courses';
import { simulation } from '@/lib/games/raycaster/rules/run';
import { partyAddresses } from '@/lib/platform/parties/addresses';
import { RunPause } from './run-pause';
import { KillCount, RunResult } from './run-result';
import { RunScreen, useRunSession } from './run-screen';

export function RacePage({ code }: { code: string }) {
  // During the 3-2-1.
  useEffect(() => void bakeAhead(texturesOfStart()), []);
  return <RoundPage game="raycaster" code={code} screen={Race} />;
}

function Race({ matchId }: Match) {
  const router = useRouter();
  const { code } = useParams<{ code: string }>();
  return (
    <ProvedPlay
      game="raycaster"
      course={raceCourse(matchId)}
      simulation={simulation}
      onExit={() => router.replace(partyAddresses.party(code))}
    >
      {(run) => <Racing run={run} />}
    </ProvedPlay>
  );
}

function Racing({ run }: { run: RaycasterRun }) {
  const session = useRunSession(run);
  const { isCovered = false, isOver = false } = useRoundParts() ?? {};
  useEffect(() => session?.hold(isCovered || isOver), [session, isCovered, isOver]);
  if (!session) {
    return <LoadingScreen />;
  }
  return (
    <RunScreen session={session} aside={<Party />}>
      <Interlude session={session} />
    </RunScreen>
  );
}

function Party() {
  return (
    <div data-race className="flex items-center gap-2 sm:w-full">
      <PartyButton />
      {/* An upright phone has no room beside the map. */}
      <div className="min-w-0 flex-1 max-sm:fixed max-sm:inset-x-3 max-sm:bottom-[max(var(--tray)+0.25rem,5rem)]">
        <Rivals />
      </div>
    </div>
  );
}

function Interlude({ session }: { session: RunSession }) {
  const t = useTranslations('raycaster.race');
  const { run } = session;
  const isPaused = useStore(session.store, (state) => state.phase === 'paused');
  const hasEnded = useStore(run.proof, (proof) => proof.isOver);
  const { isCovered, isOver } = useRoundParts() ?? {};
  if (isCovered) {
    return null;
  }
  if (hasEnded) {
    return (
      <RunResult run={run}>
        <BackToParty />
      </RunResult>
    );
  }
  if (isOver) {
    return (
      <Sheet title={t('over')}>
        <KillCount kills={run.state.kills} enemies={run.state.world.map.enemies.length} />
        <BackToParty />
      </Sheet>
    );
  }
  return (
    isPaused && (
      <RunPause session={session} note={t('clockRuns')}>
        {(options) => (
          // Under pointer lock, a mouse reaches the party only from here.
          <div className="flex items-center gap-3 *:first:flex-1">
            {options}
            <PartyButton />
          </div>
        )}
      </RunPause>
    )
  );
}
