// Between friends any name will do but the admin's. Before an audience or for points, no account's.
import type { Statement } from '@/db/commit';
import type { Caller } from '@/lib/platform/api/caller';
import { type Refusal, refusals } from '@/lib/platform/api/refusal';
import {
  posesAsAccount,
  posesAsAdmin,
  type YieldedName,
  yieldName,
} from '@/lib/platform/players/names';
import { otherTag } from '../rules/board';
import { type Match, tagOf, withSeat } from '../rules/match';
import type { Terms } from '../rules/terms';
import type { Settled } from './actions';

function isOnShow({ isPublic, isRated }: Terms): boolean {
  return isPublic || isRated;
}

async function isOthersName(caller: Caller, name: string, terms: Terms): Promise<boolean> {
  const player = await caller.identify();
  return posesAsAdmin(player, name) || (isOnShow(terms) && posesAsAccount(player.id, name));
}

/** A name given for this game is refused if it is taken. The player's own yields. */
export async function nameOnTerms(
  caller: Caller,
  given: string | undefined,
  terms: Terms,
): Promise<YieldedName | Refusal> {
  if (given === undefined) {
    const { id, name } = await caller.identify();
    return isOnShow(terms) ? yieldName(id, name) : { name, writes: [] };
  }
  return (await isOthersName(caller, given, terms))
    ? refusals.name_taken
    : { name: given, writes: [] };
}

/** A name brought along from the last game yields too. */
export async function nameForSeat(
  caller: Caller,
  name: string | undefined,
  match: Match,
): Promise<YieldedName | Refusal> {
  const tag = tagOf(match, caller.playerId);
  if (tag && name && match.seats[tag]?.name === name && isOnShow(match.terms)) {
    return yieldName(caller.playerId, name);
  }
  return nameOnTerms(caller, name, match.terms);
}

/** The lobby that the caller is about to start. An account may have taken its host's name meanwhile. */
export async function recheckHostName(
  caller: Caller,
  lobby: Settled,
): Promise<{ lobby: Settled; writes: readonly Statement[] }> {
  const { match } = lobby;
  const tag = otherTag(tagOf(match, caller.playerId) ?? 2);
  const host = match.seats[tag];
  const isWaiting = match.state === 'Lobby' && host?.status !== 'reserved';
  if (!host?.playerId || !isWaiting || !isOnShow(match.terms) || caller.earlier) {
    return { lobby, writes: [] };
  }
  const { name, writes } = await yieldName(host.playerId, host.name);
  return { lobby: { ...lobby, match: withSeat(match, tag, { ...host, name }) }, writes };
}
