import type { Caller } from '@/lib/platform/api/caller';
import { LOST_RACE, retryLostRaces } from '@/lib/platform/api/race';
import { type Refusal, refusals } from '@/lib/platform/api/refusal';
import { drawCode } from '@/lib/platform/join-codes';
import { outagesUntil } from '@/lib/platform/outages/store';
import { type Game, matchRefusals } from '../contract';
import { attend, voidInterruptedClaim } from '../rules/absence';
import type { Tag } from '../rules/board';
import { forgiveOutages } from '../rules/clocks';
import { callTime } from '../rules/endings';
import { expire, type Match, type MatchRefusal, tagOf } from '../rules/match';
import { type Loaded, loadMatch } from './load';
import { changeTo, saveChanges, tell } from './store';
import { viewFor } from './views';

export type Outcome = Game | Refusal | typeof LOST_RACE;

/** What a request does to a match. `tag` is null for someone without a seat. */
export type Action = (match: Match, tag: Tag | null, now: number) => Match | MatchRefusal;

export function forSeated(
  action: (match: Match, tag: Tag, now: number) => Match | MatchRefusal,
): Action {
  return (match, tag, now) => (tag ? action(match, tag, now) : 'not_seated');
}

/** One read and at most one write, unless a race is lost. */
export function withMatch(caller: Caller, id: string, use: (stored: Loaded) => Promise<Outcome>) {
  return retryLostRaces(async () => {
    const stored = await loadMatch(caller, id);
    return stored ? use(stored) : refusals.not_found;
  });
}

/**
 * Settles the match's deadlines, notes that the caller is here, and then applies the action.
 * The first two are stored even if the action is refused: a move out of turn still proves presence.
 */
export async function act(
  caller: Caller,
  stored: Loaded,
  action: Action,
  beforeAttending = keep,
): Promise<Outcome> {
  const now = Date.now();
  const settled = settle(stored, caller.playerId, now, beforeAttending);
  const result = caller.earlier ? settled : action(settled, tagOf(settled, caller.playerId), now);
  const isRefused = typeof result === 'string';

  const change = changeTo(isRefused ? settled : result, stored);
  const receipt = isRefused || caller.earlier ? [] : caller.receipt();
  if (!(await saveChanges(caller, [change], receipt))) {
    return LOST_RACE;
  }
  if (caller.earlier) {
    // The first request may have died between its commit and its publish.
    await tell(caller, change.after, ['GameUpdated']);
  }
  return isRefused ? matchRefusals[result] : viewFor(caller.playerId, change.after);
}

export function actSeated(caller: Caller, id: string, action: Parameters<typeof forSeated>[0]) {
  return withMatch(caller, id, (stored) => act(caller, stored, forSeated(action)));
}

/** Only settles the deadlines, and notes that the caller is here. */
export function visitMatch(caller: Caller, id: string) {
  return withMatch(caller, id, (stored) => act(caller, stored, (match) => match));
}

export function settle(stored: Loaded, playerId: string, now: number, prepare = keep): Match {
  const outages = outagesUntil(now, stored.outages);
  const fair = forgiveOutages(voidInterruptedClaim(stored.match, outages), outages);
  const current = expire(callTime(fair, drawCode(), now), now);
  const tag = tagOf(current, playerId);
  return tag ? attend(prepare(current, tag), tag, now) : current;
}

function keep(match: Match, _tag: Tag): Match {
  return match;
}
