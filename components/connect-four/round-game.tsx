'use client';

import { type Match, RoundPage } from '@/components/party/round-page';
import { OnlineGame } from './online-game';

export function RoundGame({ code }: { code: string }) {
  return <RoundPage game="connect-four" code={code} screen={Screen} />;
}

function Screen({ matchId }: Match) {
  return <OnlineGame id={matchId} lanOrigin={undefined} />;
}
