import { createContext, useContext, useEffect } from 'react';
import { useStore } from 'zustand';
import { useNow } from '@/components/ui/use-now';
import type { PartySession } from '@/lib/platform/browser/party-session';

export const SessionContext = createContext<PartySession | null>(null);

export function useSession(): PartySession {
  const session = useContext(SessionContext);
  if (!session) {
    throw new Error('This component belongs inside a PartyGate.');
  }
  return session;
}

export function useParty() {
  const session = useSession();
  const party = useStore(session.store, (state) => state.party);
  const me = party.members.find(({ id }) => id === session.playerId);
  return { session, party, me, isHost: me !== undefined && me.id === party.hostId };
}

/** The server's time, renewed as `useNow` does. */
export function useServerNow(intervalMs: number | null): number {
  return useNow(intervalMs) + useStore(useSession().store, (state) => state.clockOffset);
}

/** Keeps the round's standings and boards fresh for as long as the component shows. */
export function useLiveScores(): void {
  const session = useSession();
  useEffect(() => session.watchScores(), [session]);
}
