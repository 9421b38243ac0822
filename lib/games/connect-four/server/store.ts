import { and, eq, getTableColumns, inArray, or, type SQLWrapper } from 'drizzle-orm';
import { db } from '@/db/client';
import { commit, guarded, type Statement } from '@/db/commit';
import { games } from '@/db/schema/connect-four';
import type { Caller } from '@/lib/platform/api/caller';
import { publish } from '@/lib/platform/realtime/publish';
import { eventChannel } from '@/lib/platform/realtime/token';
import type { EventName } from '../contract';
import type { Match } from '../rules/match';
import { eventNames, followingWrites } from './consequences';
import { type RatingRow, rateMatch, ratingsAtStake } from './ratings';
import { changedColumns, fromRow, type Row, type Stored, toRow } from './rows';
import { looksDifferent, publicView } from './views';

/** A match as it was read (undefined for a new one), and as it should be stored. */
export interface Change {
  readonly before: Stored | undefined;
  readonly after: Stored;
  readonly ratingWrites: readonly Statement[];
}

/** A match with the ratings that starting or ending it needs. */
export interface Loaded extends Stored {
  readonly stakes: readonly RatingRow[];
}

const GAME_COLUMNS = getTableColumns(games);

function selectLoaded(caller: Caller) {
  return db()
    .select({ ...GAME_COLUMNS, stakes: ratingsAtStake(caller.playerId) })
    .from(games);
}

function toLoaded(row: Row & Pick<Loaded, 'stakes'>): Loaded {
  return { ...fromRow(row), stakes: row.stakes };
}

export async function loadMatch(caller: Caller, id: string): Promise<Loaded | undefined> {
  const [[row]] = await caller.read(selectLoaded(caller).where(eq(games.id, id)));
  return row && toLoaded(row);
}

/** The game with an id (given, or found by a subquery) and its rematch, in one round trip. */
export async function loadWithRematch(caller: Caller, id: string | SQLWrapper) {
  const ids = typeof id === 'string' ? [id] : id;
  const [rows] = await caller.read(
    selectLoaded(caller).where(or(inArray(games.id, ids), inArray(games.previousId, ids))),
  );
  const next = rows.find((row) => rows.some((other) => other.id === row.previousId));
  const last = rows.find((row) => row !== next);
  return last && { last: toLoaded(last), next: next && toLoaded(next) };
}

/** Ratings change here and nowhere else: with the one write that ends their game. */
export function changeTo(
  decided: Match,
  before: Loaded | undefined,
  stakes = before?.stakes ?? [],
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
 * Commits the changes with all that follows from them, then tells the games' channels.
 * Returns false, with nothing written, if another request changed one of the games first.
 */
export async function saveChanges(
  caller: Caller,
  changes: readonly Change[],
  alongside: Statement[],
) {
  const real = changes.filter(({ before, after }) => before !== after);
  if (real.length === 0) {
    return true;
  }
  const writes = real.flatMap((change) => [
    rowWrite(change),
    ...change.ratingWrites,
    ...followingWrites(change.before?.match, change.after.match),
  ]);
  if (!(await commit([...writes, ...alongside]))) {
    return false;
  }
  await Promise.all(real.map((change) => announce(caller, change)));
  return true;
}

function rowWrite({ before, after }: Change): Statement {
  if (!before) {
    return db().insert(games).values(toRow(after));
  }
  const isUnchanged = and(eq(games.id, before.match.id), eq(games.revision, before.revision));
  return guarded(db().update(games).set(changedColumns(before, after)).where(isUnchanged));
}

async function announce(caller: Caller, { before, after }: Change): Promise<void> {
  if (before && before.version !== after.version) {
    await tell(caller, after, eventNames(before.match, after.match));
  }
}

/** Each version is told once: the relay drops a second publish under the same id. */
export async function tell(
  caller: Caller,
  stored: Stored,
  names: readonly EventName[],
): Promise<void> {
  const { id } = stored.match;
  const data = publicView(stored, Date.now());
  const events = names.map((name) => ({ name, data }));
  await publish(
    eventChannel('connect-four', id),
    `${id}.${stored.version}`,
    events,
    caller.visit.log,
  );
}
