'use client';

import { type Match, RoundPage } from '@/components/party/round-page';
import { GamePage } from './game-page';

export function PartyGame({ code }: { code: string }) {
  return <RoundPage game="autobattler" code={code} screen={Screen} />;
}

function Screen({ matchId }: Match) {
  return <GamePage id={matchId} />;
}
