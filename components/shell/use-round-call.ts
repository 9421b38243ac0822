import { usePathname, useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useState } from 'react';
import { usePlayer } from '@/lib/platform/browser/player';
import { isPartyPath, partyAddresses } from '@/lib/platform/parties/addresses';
import type { Party } from '@/lib/platform/parties/contract';
import { useRunningGames } from './use-is-playing';

/** For a slow answer. Whoever turns up later has chosen to be elsewhere, or plays in another tab. */
const LATEST_CALL_MS = 2000;

/**
 * The round that the player has a seat in, while they are on a page that is not their party's. As it
 * begins they are taken there, unless they are busy.
 */
export function useRoundCall() {
  const isAway = !isPartyPath(usePathname());
  const playerId = usePlayer(({ player }) => player?.id);
  const partyId = usePlayer((state) => (isAway && !state.player?.ban ? state.partyId : null));
  const router = useRouter();
  const [party, setParty] = useState<Party>();
  const [dismissedId, setDismissedId] = useState<string>();

  useEffect(() => {
    const life = new AbortController();
    if (partyId) {
      import('@/lib/platform/browser/watch-party').then(
        ({ watchParty }) => watchParty(partyId, setParty, isPlaying, life.signal),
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
  const call =
    party && round && isSeated && round.id !== dismissedId
      ? {
          game: round.game,
          path: partyAddresses.party(party.code),
          dismiss: () => setDismissedId(round.id),
        }
      : undefined;

  const onRound = useEffectEvent(() => {
    if (call && round && party && party.serverTime < round.startsAt + LATEST_CALL_MS && !isBusy()) {
      router.push(call.path);
    }
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: decided once, when a round is first seen
  useEffect(() => onRound(), [round?.id]);
  return call;
}

function isPlaying(): boolean {
  return useRunningGames.getState() > 0;
}

function isBusy(): boolean {
  const isTyping = document.activeElement?.matches(':read-write') ?? false;
  return document.hidden || isTyping || isPlaying();
}
