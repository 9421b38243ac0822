'use client';

import { usePathname } from 'next/navigation';
import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { useLifetime } from '@/components/shell/use-lifetime';
import { LoadingScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/dungeon/addresses';
import { soloSeat } from '@/lib/games/dungeon/client/seat';
import { Session } from '@/lib/games/dungeon/client/session';
import { Elsewhere } from './elsewhere';
import { Menu } from './menu';
import { Stage } from './stage';

const createSession = (signal: AbortSignal) => new Session(signal);

/** Menu and game are two addresses of one component, so that switching works without a network. */
export function SoloMode() {
  const session = useLifetime(createSession);
  return session ? <Screens session={session} /> : <LoadingScreen />;
}

function Screens({ session }: { session: Session }) {
  const isPlaying = usePathname() === addresses.play;
  const isLoaded = useStore(session.store, ({ save }) => save !== null);
  const world = useStore(session.store, (state) => state.world);
  const isElsewhere = useStore(session.store, (state) => state.isElsewhere);
  const seat = useMemo(() => world && soloSeat(session, world), [session, world]);

  const hasWorld = world !== null;
  // A run that nobody asked for must not displace one in a save that has yet to arrive.
  const isUnsure = useStore(session.slot.status, ({ unread }) => unread === 'unknown') && !hasWorld;

  // Also when the run that was shown has ended on another device.
  useEffect(() => {
    const { save } = session.store.getState();
    if (isPlaying && isLoaded && !isUnsure && save && !(save.run && hasWorld)) {
      session.start(save.difficulty);
    }
  }, [session, isPlaying, isLoaded, isUnsure, hasWorld]);

  if (isElsewhere) {
    return <Elsewhere />;
  }
  if (isLoaded && (!isPlaying || isUnsure)) {
    return <Menu session={session} onPlay={() => history.pushState(null, '', addresses.play)} />;
  }
  return seat ? <Stage key={seat.world.run.seed} seat={seat} /> : <LoadingScreen />;
}
