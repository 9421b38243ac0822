import { and, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { type Refusal, refusals } from '@/lib/platform/api/refusal';
import { type Decision, transact } from '@/lib/platform/api/transact';
import { mayMeet } from '@/lib/platform/friends/blocks';
import { type Game, matchRefusals } from '../contract';
import { otherTag } from '../rules/board';
import { type MatchRefusal, tagOf } from '../rules/match';
import { declineRematch, joinRematch, type Pair } from '../rules/rematch';
import { type Settled, settle } from './actions';
import { type Loaded, loadWithRematch } from './load';
import { changeTo, effectsOf } from './store';
import { viewFor } from './views';

interface StoredPair {
  readonly last: Loaded;
  readonly next: Loaded | undefined;
}

interface SettledPair {
  readonly last: Settled;
  readonly next: Settled | undefined;
}

export function settlePair(caller: Caller, { last, next }: StoredPair, now: number): SettledPair {
  return {
    last: settle(last, caller.playerId, now),
    next: next && settle(next, caller.playerId, now),
  };
}

/** To anyone but the two players, a replay code is as good as unknown. */
export async function enterReplayCode(
  caller: Caller,
  settled: SettledPair,
  name: string,
  now: number,
) {
  const { playerId } = caller;
  const { match } = settled.last.stored;
  const tag = tagOf(match, playerId);
  if (!tag) {
    return refusals.unknown_code;
  }
  const opponentId = match.seats[otherTag(tag)]?.playerId;
  const isWilling =
    opponentId &&
    (await db().$count(players, and(eq(players.id, opponentId), mayMeet(playerId, opponentId))));
  if (!isWilling && match.rematch?.status !== 'started') {
    return matchRefusals.rematch_closed;
  }
  return changePair(caller, settled, 'next', (pair) =>
    joinRematch(pair, tag, { playerId, name }, crypto.randomUUID(), now),
  );
}

/** Answers with the finished game, or with the rematch's lobby if the caller came through that. */
export function decline(caller: Caller, lastId: string, answer: keyof Pair) {
  return transact({
    read: async () => (await loadWithRematch(caller, lastId)) ?? refusals.not_found,
    settle: (stored, now) => settlePair(caller, stored, now),
    decide(settled, now) {
      const tag = tagOf(settled.last.stored.match, caller.playerId);
      return changePair(caller, settled, answer, (pair) =>
        tag ? declineRematch(pair, tag, now) : 'not_seated',
      );
    },
  });
}

function changePair(
  caller: Caller,
  settled: SettledPair,
  answer: keyof Pair,
  decide: (pair: Pair) => Pair | MatchRefusal,
): Decision<Game> | Refusal {
  // The last game is taken as it was read: asking about its rematch is no visit to it.
  const current = { last: settled.last.stored.match, next: settled.next?.match ?? null };
  const pair = caller.earlier ? current : decide(current);
  if (typeof pair === 'string') {
    return matchRefusals[pair];
  }

  const last = changeTo(pair.last, settled.last.stored);
  const next = pair.next && changeTo(pair.next, settled.next?.stored);
  return {
    get answer() {
      return viewFor(caller.playerId, ({ last, next }[answer] ?? last).after);
    },
    // The rematch goes first, because the last game's row refers to it.
    ...effectsOf(caller, next ? [next, last] : [last], caller.earlier ? [] : caller.receipt()),
  };
}
