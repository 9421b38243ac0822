'use client';

import { useStore } from 'zustand';
import { SaveIcon } from '@/components/shell/save-notices';
import { useLifetime } from '@/components/shell/use-lifetime';
import { LoadingScreen } from '@/components/ui/screens';
import { bakeAhead } from '@/lib/games/raycaster/client/art/bake-ahead';
import { texturesOfStart } from '@/lib/games/raycaster/client/art/textures';
import { Session } from '@/lib/games/raycaster/client/session';
import { ClashDialog } from './clash-dialog';
import { Interlude } from './interludes';
import { Menu } from './menu';
import { PlayScreen } from './play-screen';
import { ReplaceDialog } from './replace-dialog';

// A worker takes a while to load, so it starts while the page hydrates.
if (typeof window !== 'undefined') {
  bakeAhead(texturesOfStart());
}

const createSession = (signal: AbortSignal) => new Session(signal);

export function Game() {
  const session = useLifetime(createSession);
  return session ? <Screens session={session} /> : <LoadingScreen />;
}

function Screens({ session }: { session: Session }) {
  const phase = useStore(session.store, (state) => state.phase);
  const clash = useStore(session.saveStore.store, (state) => state.clash);
  const replacing = useStore(session.store, (state) => state.replacing);
  if (phase === 'opening') {
    return <LoadingScreen />;
  }
  return (
    <>
      {phase === 'menu' ? (
        <Menu session={session} />
      ) : (
        <PlayScreen session={session} badge={<SaveIcon status={session.saveStore.status} />}>
          {!clash && <Interlude session={session} />}
        </PlayScreen>
      )}
      {replacing && <ReplaceDialog session={session} current={replacing.current} />}
      {clash && <ClashDialog key={clash.slot} session={session} clash={clash} />}
    </>
  );
}
