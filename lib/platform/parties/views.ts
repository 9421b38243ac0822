import type { Language } from '../language';
import { partyAddresses } from './addresses';
import type { Party, Round, ShownStanding } from './contract';
import { findPodium } from './podium';
import type { RoundState } from './round-hooks';
import type { AttendedParty } from './settle';

/** `viewerId` is undefined for the big screen. */
export async function showParty(
  party: AttendedParty,
  state: RoundState | undefined,
  viewerId: string | undefined,
  language: Language,
): Promise<Party> {
  const podium = party.isOver && (await findPodium(party.podiumId, party.roundNumber));
  const { id, code, version, hostId, isLocked, game, expiresAt } = party;
  const blockedIds = party.members.find((member) => member.id === viewerId)?.blockedIds ?? [];
  const members = party.members.map((member) => {
    const { id, name, points, isReady, isWatching, isAway, checkAt, isMuted } = member;
    const isBlocked = blockedIds.includes(id);
    return { id, name, points, isReady, isWatching, isAway, checkAt, isMuted, isBlocked };
  });
  return {
    ...{ id, code, version, hostId, isLocked, game, members, expiresAt },
    podium: podium
      ? { path: partyAddresses.podium(party.podiumId, party.roundNumber), table: podium.table }
      : null,
    round: showRound(party, state, viewerId, language),
    wakeAt: state?.wakeAt ?? null,
    serverTime: Date.now(),
  };
}

function showRound(
  { round, code }: AttendedParty,
  state: RoundState | undefined,
  viewerId: string | undefined,
  language: Language,
): Round | null {
  if (!round) {
    return null;
  }
  const { id, number, game, startsAt, entries } = round;
  const standingOf = (seat?: number) => state?.standings.find((each) => each.seat === seat);
  const standings = entries.map(({ seat, playerId, name, place, points, result }) => {
    const live = standingOf(seat);
    return {
      ...{ seat, playerId, name, points },
      place: live ? live.place : place,
      text: (live?.text ?? result)?.[language] ?? '',
      share: live?.share ?? null,
      isDone: live?.isDone ?? true,
    };
  });
  const ownSeat = entries.find(({ playerId }) => playerId === viewerId)?.seat;
  const matchId = standingOf(ownSeat)?.matchId ?? null;
  return {
    ...{ id, number, game, startsAt, matchId },
    state: round.finishedAt === null ? 'running' : 'finished',
    path: matchId ? partyAddresses.round(game, code) : partyAddresses.party(code),
    endsAt: state?.endsAt ?? null,
    standings: standings.sort(byPlace),
    boards: (state?.boards ?? []).map(({ seats, data }) => ({ seats: [...seats], data })),
  };
}

function byPlace(a: ShownStanding, b: ShownStanding): number {
  const last = Number.MAX_SAFE_INTEGER;
  return (a.place ?? last) - (b.place ?? last);
}
