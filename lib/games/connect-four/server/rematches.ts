import { and, desc, eq, isNotNull } from 'drizzle-orm';
import { db } from '@/db/client';
import { games } from '@/db/schema/connect-four';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { type Decision, transact } from '@/lib/platform/api/transact';
import { mayMeet } from '@/lib/platform/friends/blocks';
import { type Game, matchRefusals } from '../contract';
import { type MatchRefusal, tagOf } from '../rules/match';
import {
  closeRematch,
  declineRematch,
  isRematchOpen,
  joinRematch,
  type Pair,
} from '../rules/rematch';
import { type Settled, settle, visitMatch } from './actions';
import { type Loaded, loadWithRematch } from './load';
import { isSeated, ofOwnSeat } from './seats';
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
  if (match.rematch?.status !== 'started' && (await isBarred(playerId, match.id))) {
    return matchRefusals.rematch_closed;
  }
  return changePair(caller, settled, 'next', (pair) =>
    joinRematch(pair, tag, { playerId, name }, crypto.randomUUID(), now),
  );
}

/** Whether the player's opponent in this game is gone, or a block stands between the two. */
async function isBarred(playerId: string, gameId: string): Promise<boolean> {
  const opponentId = ofOwnSeat(playerId, games.secondPlayerId, games.firstPlayerId);
  const isWilling = and(eq(games.id, gameId), isNotNull(opponentId), mayMeet(playerId, opponentId));
  return (await db().$count(games, isWilling)) === 0;
}

/** Reads a game, and closes a rematch that could only be refused. Moves are spared this check. */
export async function readGame(caller: Caller, id: string) {
  const game = await visitMatch(caller, id);
  const isOpen = !(game instanceof Refusal) && game.you && isRematchOpen(game);
  return isOpen && (await isBarred(caller.playerId, id)) ? close(caller, id) : game;
}

/** For the last game of the two, which their pages may show. Earlier ones close when read. */
export async function closeRematchWith(caller: Caller, blockedId: string): Promise<void> {
  const [last] = await db()
    .select({ id: games.id })
    .from(games)
    .where(and(isSeated(caller.playerId), isSeated(blockedId), isNotNull(games.replayCode)))
    .orderBy(desc(games.endedAt))
    .limit(1);
  if (last) {
    await close(caller, last.id);
  }
}

/** Takes no receipt, since it comes on top of another request and does nothing a second time. */
function close(caller: Caller, lastId: string) {
  return transact({
    read: async () => (await loadWithRematch(caller, lastId)) ?? refusals.not_found,
    decide(stored, now) {
      const pair = closeRematch({ last: stored.last.match, next: stored.next?.match ?? null }, now);
      const last = changeTo(pair.last, stored.last);
      const changes = pair.next ? [changeTo(pair.next, stored.next), last] : [last];
      return { answer: viewFor(caller.playerId, last.after), ...effectsOf(caller, changes, []) };
    },
  });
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
