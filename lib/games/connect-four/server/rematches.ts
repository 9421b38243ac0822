import type { Caller } from '@/lib/platform/api/caller';
import { LOST_RACE } from '@/lib/platform/api/race';
import { refusals } from '@/lib/platform/api/refusal';
import { matchRefusals } from '../contract';
import { type MatchRefusal, tagOf } from '../rules/match';
import { declineRematch, joinRematch, type Pair } from '../rules/rematch';
import { type Outcome, settle } from './actions';
import { type Loaded, loadWithRematch } from './load';
import { changeTo, saveChanges } from './store';
import { viewFor } from './views';

interface StoredPair {
  readonly last: Loaded;
  readonly next: Loaded | undefined;
}

/** To anyone but the two players, a replay code is as good as unknown. */
export async function enterReplayCode(
  caller: Caller,
  stored: StoredPair,
  name: string,
): Promise<Outcome> {
  const { playerId } = caller;
  const tag = tagOf(stored.last.match, playerId);
  if (!tag) {
    return refusals.unknown_code;
  }
  return changePair(caller, stored, 'next', (pair, now) =>
    joinRematch(pair, tag, { playerId, name }, crypto.randomUUID(), now),
  );
}

/** Answers with the finished game, or with the rematch's lobby if the caller came through that. */
export async function decline(
  caller: Caller,
  lastId: string,
  answer: keyof Pair,
): Promise<Outcome> {
  const stored = await loadWithRematch(caller, lastId);
  if (!stored) {
    return refusals.not_found;
  }
  const tag = tagOf(stored.last.match, caller.playerId);
  return changePair(caller, stored, answer, (pair, now) =>
    tag ? declineRematch(pair, tag, now) : 'not_seated',
  );
}

async function changePair(
  caller: Caller,
  stored: StoredPair,
  answer: keyof Pair,
  decide: (pair: Pair, now: number) => Pair | MatchRefusal,
): Promise<Outcome> {
  const now = Date.now();
  const settled = {
    last: stored.last.match,
    next: stored.next ? settle(stored.next, caller.playerId, now) : null,
  };
  const pair = caller.earlier ? settled : decide(settled, now);
  if (typeof pair === 'string') {
    return matchRefusals[pair];
  }

  const last = changeTo(pair.last, stored.last);
  const next = pair.next && changeTo(pair.next, stored.next);
  // The rematch goes first, because the last game's row refers to it.
  if (
    !(await saveChanges(
      caller,
      next ? [next, last] : [last],
      caller.earlier ? [] : caller.receipt(),
    ))
  ) {
    return LOST_RACE;
  }
  return viewFor(caller.playerId, ({ last, next }[answer] ?? last).after);
}
