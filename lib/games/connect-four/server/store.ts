import { and, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { type Fill, precompile } from '@/db/precompile';
import { games } from '@/db/schema/connect-four';
import type { Caller } from '@/lib/platform/api/caller';
import type { Effects } from '@/lib/platform/api/transact';
import { withdrawInvitations } from '@/lib/platform/friends/news';
import { publish } from '@/lib/platform/realtime/publish';
import { mayHoldToken } from '@/lib/platform/realtime/stale-tokens';
import { eventChannel } from '@/lib/platform/realtime/token';
import { addresses } from '../addresses';
import type { EventName } from '../contract';
import type { Match } from '../rules/match';
import { isOpenToWatcher } from '../rules/watching';
import { eventNames, followingWrites } from './consequences';
import type { Loaded } from './load';
import { rateMatch, type Stakes } from './ratings';
import { changedColumns, type Stored, toRow } from './rows';
import { looksDifferent, publicView } from './views';

/** A match as it was read (undefined for a new one), and as it should be stored. */
export interface Change {
  readonly before: Loaded | undefined;
  readonly after: Stored;
  readonly ratingWrites: readonly Statement[];
}

/** Ratings change here and nowhere else: with the one write that ends their game. */
export function changeTo(
  decided: Match,
  before: Loaded | undefined,
  stakes: Stakes = before?.stakes ?? { ratings: [], ratedToday: 0 },
): Change {
  if (decided === before?.match) {
    return { before, after: before, ratingWrites: [] };
  }
  const { match, writes } = rateMatch(before?.match, decided, stakes);
  const isNews = !before || looksDifferent(before.match, match);
  const revision = (before?.revision ?? 0) + 1;
  const version = (before?.version ?? 0) + Number(isNews);
  return { before, after: { match, revision, version }, ratingWrites: writes };
}

/**
 * The writes of the changes with all that follows from them, and the events for the games' channels.
 * If nothing has changed, `alongside` is not written either.
 */
export function effectsOf(
  caller: Caller,
  changes: readonly Change[],
  alongside: Statement[],
): Effects {
  const real = changes.filter(({ before, after }) => before !== after);
  if (real.length === 0) {
    return {};
  }
  const writes = real.flatMap((change) => [
    rowWrite(change),
    ...change.ratingWrites,
    ...followingWrites(change.before?.match, change.after.match),
  ]);
  return {
    writes: [...writes, ...alongside],
    publish: () => Promise.all(real.map((change) => announce(caller, change))),
  };
}

function rowWrite({ before, after }: Change): Statement {
  if (!before) {
    return db().insert(games).values(toRow(after));
  }
  const changes = changedColumns(before, after);
  const columns = Object.keys(changes);
  const update = updates.get(`${columns}`) ?? precompileUpdate(columns);
  updates.set(`${columns}`, update);
  return update({ ...changes, id: before.match.id, revisionRead: before.revision });
}

/** By the columns that they write. The rules make only a few dozen such sets. */
const updates = new Map<string, ReturnType<typeof precompileUpdate>>();

function precompileUpdate(columns: readonly string[]) {
  return precompile((value: Fill<string>) =>
    guarded(
      db()
        .update(games)
        .set(Object.fromEntries(columns.map((name) => [name, value(name)])))
        .where(and(eq(games.id, value('id')), eq(games.revision, value('revisionRead')))),
    ),
  );
}

async function announce(caller: Caller, change: Change): Promise<void> {
  const { before, after } = change;
  if (before && before.version !== after.version) {
    await tell(caller, change, eventNames(before.match, after.match));
  }
  const { code, state } = after.match;
  if (code && before?.match.state === 'Lobby' && state !== 'Lobby') {
    await withdrawInvitations(caller, addresses.invite(code));
  }
}

/** Whether the game is open to everybody who may hold a token for its channel. */
export function isChannelOpen(match: Match, blockedAt: number | null): boolean {
  return isOpenToWatcher(match, mayHoldToken(blockedAt));
}

/** Each version is told once: the relay drops a second publish under the same id. */
export async function tell(
  caller: Caller,
  { before, after }: Change,
  names: readonly EventName[],
): Promise<void> {
  const { match, version } = after;
  const { id } = match;
  const data = publicView(after, Date.now());
  const events = isChannelOpen(match, before?.blockedAt ?? null)
    ? names.map((name) => ({ name, data }))
    : [{ name: 'Changed', data: { version } }];
  await publish(eventChannel('connect-four', id), `${id}.${version}`, events, caller.request.log);
}
