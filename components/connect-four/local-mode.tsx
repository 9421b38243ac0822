'use client';

import { usePathname, useSearchParams } from 'next/navigation';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useLifetime } from '@/components/shell/use-lifetime';
import { LoadingScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/connect-four/addresses';
import { LocalSession } from '@/lib/games/connect-four/client/local-session';
import { CLASSIC_SIZE } from '@/lib/games/connect-four/rules/board';
import { BOT_KINDS } from '@/lib/games/connect-four/rules/bots';
import type { SeriesSetup } from '@/lib/games/connect-four/rules/series';
import { LocalGame } from './local-game';
import { LocalSetup } from './local-setup';

const BOT_GAME = { size: CLASSIC_SIZE, names: ['', ''], bot: 'watchful' } as const;

const createSession = (signal: AbortSignal) => new LocalSession(signal);

/**
 * Set-up and game are two addresses of one component. Moving between them only touches the
 * history, so that it works without a network.
 */
export function LocalMode() {
  const session = useLifetime(createSession);
  const isPlaying = usePathname() === addresses.localGame;
  const wanted = useSearchParams().get('new');
  const chosen = useRef<{ setup: SeriesSetup; botBegins: boolean }>(undefined);

  const open = useEffectEvent((opened: LocalSession) => {
    const bot = BOT_KINDS.find((kind) => kind === wanted) ?? BOT_GAME.bot;
    const { setup = { ...BOT_GAME, bot }, botBegins } = chosen.current ?? {};
    opened.open(setup, wanted !== null || chosen.current !== undefined, botBegins);
    chosen.current = undefined;
    // A reload then continues this game.
    history.replaceState(null, '', addresses.localGame);
  });

  useEffect(() => {
    if (session && isPlaying) {
      open(session);
    }
  }, [session, isPlaying]);

  if (!isPlaying) {
    return (
      <LocalSetup
        onStart={(setup, botBegins) => {
          chosen.current = { setup, botBegins };
          history.pushState(null, '', addresses.localGame);
        }}
      />
    );
  }
  return session ? (
    <LocalGame
      session={session}
      onSetUp={() => history.pushState(null, '', addresses.localSetup)}
    />
  ) : (
    <LoadingScreen />
  );
}
