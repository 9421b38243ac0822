'use client';

import { usePathname, useSearchParams } from 'next/navigation';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLifetime } from '@/components/shell/use-lifetime';
import { LoadingScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/connect-four/addresses';
import { LocalSession } from '@/lib/games/connect-four/client/local-session';
import { CLASSIC_SIZE } from '@/lib/games/connect-four/rules/board';
import { BOT_KINDS } from '@/lib/games/connect-four/rules/bots';
import type { SeriesSetup } from '@/lib/games/connect-four/rules/series';
import { LocalGame } from './local-game';
import { LocalSetup } from './local-setup';

/** Unless one is named, the ladder's next bot, but none weaker than the one that blocks. */
function botGame(named: string | null, bestLevel: number): SeriesSetup {
  const next = BOT_KINDS[Math.max(1, bestLevel)] ?? 'master';
  return {
    size: CLASSIC_SIZE,
    names: ['', ''],
    bot: BOT_KINDS.find((kind) => kind === named) ?? next,
  };
}

const createSession = (signal: AbortSignal) => new LocalSession(signal);

/**
 * Set-up and game are two addresses of one component. Moving between them only touches the
 * history, so that it works without a network.
 */
export function LocalMode() {
  const session = useLifetime(createSession);
  const isPlaying = usePathname() === addresses.localGame;
  const [bestLevel, setBestLevel] = useState(0);
  const wanted = useSearchParams().get('new');
  const chosen = useRef<{ setup: SeriesSetup; botBegins: boolean }>(undefined);

  const open = useEffectEvent((opened: LocalSession) => {
    const { setup, botBegins } = chosen.current ?? {};
    const setupFor = (bestLevel: number) => setup ?? botGame(wanted, bestLevel);
    opened.open(setupFor, wanted !== null || setup !== undefined, botBegins);
    chosen.current = undefined;
    // A reload then continues this game.
    history.replaceState(null, '', addresses.localGame);
  });

  useEffect(() => {
    if (session && isPlaying) {
      open(session);
    } else {
      session?.bestLevel().then(setBestLevel);
    }
  }, [session, isPlaying]);

  if (!isPlaying) {
    return (
      <LocalSetup
        bestLevel={bestLevel}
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
