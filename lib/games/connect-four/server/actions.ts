import type { Caller } from '@/lib/platform/api/caller';
import { refusals } from '@/lib/platform/api/refusal';
import { type Decision, transact } from '@/lib/platform/api/transact';
import { drawCode } from '@/lib/platform/join-codes';
import { outagesUntil } from '@/lib/platform/outages/store';
import { announceBoards, announceRound } from '@/lib/platform/parties/news';
import { markSeen } from '@/lib/platform/parties/seen';
import { type Game, matchRefusals, termsRefusals } from '../contract';
import { attend, voidInterruptedClaim } from '../rules/absence';
import type { Tag } from '../rules/board';
import { forgiveOutages } from '../rules/clocks';
import { callTime } from '../rules/endings';
import { expire, type Match, type MatchRefusal, tagOf } from '../rules/match';
import { maySee } from '../rules/watching';
import { type Loaded, loadMatch } from './load';
import { changeTo, effectsOf, tell } from './store';
import { viewFor } from './views';

/** A match as it was read, and as it stands now. */
export interface Settled {
  readonly stored: Loaded;
  readonly match: Match;
}

/** What a request does to a match. `tag` is null for someone without a seat. */
export type Action = (match: Match, tag: Tag | null, now: number) => Match | MatchRefusal;

export function forSeated(
  action: (match: Match, tag: Tag, now: number) => Match | MatchRefusal,
): Action {
  return (match, tag, now) => (tag ? action(match, tag, now) : 'not_seated');
}

/** One read and at most one write, unless a race is lost. */
export function withMatch(
  caller: Caller,
  id: string,
  decide: (settled: Settled, now: number) => Decision<Game> | Promise<Decision<Game>>,
  beforeAttending = keep,
) {
  return transact({
    read: async () => (await loadMatch(caller, id)) ?? refusals.not_found,
    settle: (stored, now) => settle(stored, caller.playerId, now, beforeAttending),
    decide,
  });
}

/** What was settled is stored even if the action is refused: a move out of turn still proves presence. */
export function act(
  caller: Caller,
  { stored, match }: Settled,
  action: Action,
  now: number,
): Decision<Game> {
  const result = caller.earlier ? match : action(match, tagOf(match, caller.playerId), now);
  const isRefused = typeof result === 'string';

  const change = changeTo(isRefused ? match : result, stored);
  const receipt = isRefused || caller.earlier ? [] : caller.receipt();
  const { writes, publish } = effectsOf(caller, [change], receipt);
  const { roundId } = match;
  return {
    get answer() {
      return isRefused ? matchRefusals[result] : viewFor(caller.playerId, change.after);
    },
    writes: roundId ? [...(writes ?? []), markSeen(roundId, caller.playerId)] : writes,
    async publish() {
      await publish?.();
      if (roundId) {
        await tellParty(caller, roundId, stored.match, change.after.match);
      }
      if (caller.earlier) {
        // The first request may have died between its commit and its publish.
        await tell(caller, change, ['GameUpdated']);
      }
    },
  };
}

async function tellParty(caller: Caller, roundId: string, before: Match, after: Match) {
  if (after.state !== before.state) {
    await announceRound(caller, roundId);
  } else if (after.board !== before.board) {
    await announceBoards(caller, roundId);
  }
}

export function actSeated(
  caller: Caller,
  id: string,
  action: Parameters<typeof forSeated>[0],
  beforeAttending = keep,
) {
  return withMatch(
    caller,
    id,
    (settled, now) => act(caller, settled, forSeated(action), now),
    beforeAttending,
  );
}

/** Only settles the deadlines, and notes that the caller is here. */
export function visitMatch(caller: Caller, id: string) {
  return withMatch(caller, id, (settled, now) =>
    maySee(settled.match, caller.playerId, settled.stored.isCallerBlocked)
      ? act(caller, settled, (match) => match, now)
      : { answer: termsRefusals.watching_off },
  );
}

export async function peekAtMatch(caller: Caller, id: string) {
  const stored = await loadMatch(caller, id);
  if (!stored) {
    return refusals.not_found;
  }
  return maySee(stored.match, caller.playerId, stored.isCallerBlocked)
    ? viewFor(caller.playerId, stored)
    : termsRefusals.watching_off;
}

export function applyDeadlines(stored: Loaded, now: number): Match {
  const outages = outagesUntil(now, stored.outages);
  const fair = forgiveOutages(voidInterruptedClaim(stored.match, outages), outages);
  return expire(callTime(fair, drawCode(), now), now);
}

/** Applies the deadlines that have passed, and notes that the player is here. */
export function settle(stored: Loaded, playerId: string, now: number, prepare = keep): Settled {
  const current = applyDeadlines(stored, now);
  const tag = tagOf(current, playerId);
  return { stored, match: tag ? attend(prepare(current, tag), tag, now) : current };
}

function keep(match: Match, _tag: Tag): Match {
  return match;
}
