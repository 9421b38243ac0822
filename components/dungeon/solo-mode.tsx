'use client';

import { AppWindow } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { useLifetime } from '@/components/shell/use-lifetime';
import { Button } from '@/components/ui/button';
import { LoadingScreen, MessageScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/dungeon/addresses';
import { Session } from '@/lib/games/dungeon/client/session';
import { Menu } from './menu';
import { Stage } from './stage';

const createSession = (signal: AbortSignal) => new Session(signal);

/** Menu and game are two addresses of one component, so that switching works without a network. */
export function SoloMode() {
  const session = useLifetime(createSession);
  return session ? <Screens session={session} /> : <LoadingScreen />;
}

function Screens({ session }: { session: Session }) {
  const t = useTranslations('dungeon.elsewhere');
  const isPlaying = usePathname() === addresses.play;
  const isLoaded = useStore(session.store, ({ save }) => save !== null);
  const world = useStore(session.store, (state) => state.world);
  const isElsewhere = useStore(session.store, (state) => state.isElsewhere);

  useEffect(() => {
    const { save } = session.store.getState();
    if (isPlaying && isLoaded && save && !save.run) {
      session.start(save.difficulty);
    }
  }, [session, isPlaying, isLoaded]);

  if (isElsewhere) {
    return (
      <MessageScreen picture={<AppWindow />} title={t('title')} text={t('text')}>
        <Button look="primary" onClick={() => location.reload()}>
          {t('action')}
        </Button>
      </MessageScreen>
    );
  }
  if (isLoaded && !isPlaying) {
    return <Menu session={session} onPlay={() => history.pushState(null, '', addresses.play)} />;
  }
  return world ? <Stage key={world.run.seed} session={session} world={world} /> : <LoadingScreen />;
}
