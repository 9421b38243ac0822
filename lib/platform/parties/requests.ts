import { commit, type Statement } from '@/db/commit';
import type { Caller } from '../api/caller';
import { Refusal } from '../api/refusal';
import { type Effects, transact } from '../api/transact';
import type { GameHooks } from '../game-hooks';
import { readAfterOutage } from '../outages/evidence';
import { type Party, partyRefusals } from './contract';
import { loadParty } from './load';
import { announce } from './news';
import { type AttendedParty, settle, takeAttendance, touch } from './settle';
import { showParty } from './views';

/** Commits per read. The event that follows them brings the next read. */
const MAX_STEPS = 4;

/** A request to one party. */
export interface PartyRequest {
  readonly caller: Caller;
  readonly games: readonly GameHooks[];
  readonly id: string;
  /** The big screen, which is nobody's seat. */
  readonly isScreen?: boolean;
}

async function inspect(request: PartyRequest) {
  const { caller, games, id, isScreen = false } = request;
  const { playerId } = caller;
  const stored = await loadParty(caller, id, isScreen);
  if (!stored) {
    return undefined;
  }
  const party = takeAttendance(stored, isScreen ? undefined : playerId, Date.now());
  return { party, settlement: await settle(party, games, caller) };
}

/** Reads the party, and first stores whatever its deadlines have brought. */
async function readSettled(request: PartyRequest) {
  const { caller, id } = request;
  // What is due may be so only because of an outage that has just ended.
  let found = await readAfterOutage(
    () => inspect(request),
    (first) => (first?.settlement.writes.length ? 0 : undefined),
    caller.request.log,
  );
  let hasNews = found?.party.isCallerBack;
  for (let step = 0; step < MAX_STEPS && found?.settlement.writes.length; step++) {
    if (await commit(found.settlement.writes)) {
      hasNews = true;
      await found.settlement.publish?.();
    }
    // Whoever stored it, the answer is made from what is stored.
    found = await inspect(request);
  }
  if (hasNews) {
    await announce(caller, id);
  }
  return found ?? partyRefusals.unknown_party;
}

export async function readParty(request: PartyRequest): Promise<Party | Refusal> {
  const { caller, isScreen } = request;
  const found = await readSettled(request);
  const viewerId = isScreen ? undefined : caller.playerId;
  return found instanceof Refusal
    ? found
    : showParty(found.party, found.settlement.state, viewerId, caller.request.language);
}

type Change = Statement[] | Effects | Refusal;

/**
 * Stores what `decide` makes of the settled party, once per `Idempotency-Key`. The party's row is
 * locked first, so that changes line up instead of losing races to each other.
 */
export async function changeParty(
  request: PartyRequest,
  decide: (party: AttendedParty) => Change | Promise<Change>,
): Promise<Party | Refusal> {
  const { caller, id } = request;
  const result = await transact({
    read: () => readSettled(request),
    async decide({ party }) {
      const change = caller.earlier ? [] : await decide(party);
      if (change instanceof Refusal) {
        return change;
      }
      const { writes = [], publish }: Effects = Array.isArray(change) ? { writes: change } : change;
      return writes.length === 0
        ? { answer: {} }
        : {
            answer: {},
            writes: [touch(id), ...writes, ...caller.receipt()],
            publish: () => Promise.all([announce(caller, id), publish?.()]),
          };
    },
  });
  return result instanceof Refusal ? result : readParty(request);
}

export function changeAsHost(
  request: PartyRequest,
  decide: (party: AttendedParty) => Change | Promise<Change>,
) {
  return changeParty(request, (party) =>
    party.hostId === request.caller.playerId ? decide(party) : partyRefusals.not_host,
  );
}
