import { usePathname } from 'next/navigation';
import { useEffect, useState } from 'react';
import { usePlayer } from '@/lib/platform/browser/player';
import { isPartyPath, partyAddresses } from '@/lib/platform/parties/addresses';
import type { Party } from '@/lib/platform/parties/contract';

/** The round that the player has a seat in, while they are on a page that is not their party's. */
export function useRoundCall() {
  const isAway = !isPartyPath(usePathname());
  const playerId = usePlayer(({ player }) => player?.id);
  const partyId = usePlayer((state) => (isAway && !state.player?.ban ? state.partyId : null));
  const [party, setParty] = useState<Party>();
  const [dismissedId, setDismissedId] = useState<string>();

  useEffect(() => {
    const life = new AbortController();
    if (partyId) {
      import('@/lib/platform/browser/watch-party').then(
        ({ watchParty }) => watchParty(partyId, setParty, life.signal),
        () => undefined,
      );
    }
    return () => {
      life.abort();
      setParty(undefined);
    };
  }, [partyId]);

  const round = party?.round;
  const isSeated = round?.standings.some((each) => each.playerId === playerId && !each.isDone);
  return party && round && isSeated && round.id !== dismissedId
    ? {
        game: round.game,
        path: partyAddresses.party(party.code),
        dismiss: () => setDismissedId(round.id),
      }
    : undefined;
}
