'use client';

import { notFound, useParams, useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { bakeAhead } from '@/lib/games/raycaster/client/art/bake-ahead';
import { texturesOfGhost, texturesOfStart } from '@/lib/games/raycaster/client/art/textures';
import { trialOfMap } from '@/lib/games/raycaster/rules/courses';
import { TrialLobby } from './trial-lobby';
import { type Attempt, TrialPlay } from './trial-play';

/** The page at `/raycaster/trials/[map]`. `?ghost=` names a run to race. */
export function TrialPage() {
  const trial = trialOfMap(useParams<{ map: string }>().map) ?? notFound();
  const ghostId = useSearchParams().get('ghost') || undefined;
  const [attempt, setAttempt] = useState<Attempt>();
  const [count, setCount] = useState(0);
  useEffect(() => void bakeAhead([...texturesOfStart(), ...texturesOfGhost()]), []);

  function play(next: Attempt): void {
    setAttempt(next);
    setCount(count + 1);
  }
  return attempt ? (
    <TrialPlay
      key={count}
      trial={trial}
      attempt={attempt}
      onAgain={play}
      onExit={() => setAttempt(undefined)}
    />
  ) : (
    <TrialLobby trial={trial} ghostId={ghostId} onPlay={play} />
  );
}
