import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { type Merger, reassignRows } from '@/db/move-rows';
import { saves } from '@/db/schema/platform';
import type { Caller } from '../api/caller';
import { dataOf, type GameData } from '../game-data';
import type { Gains } from './gains';
import { isSlot, type Place, rewrite, selectSave } from './rows';
import { guestPlace } from './set-aside';

const own = alias(saves, 'own');

/** Gives the guest's saves to the account. Where both use a slot, the guest's save is set aside. */
export async function mergeSaves(merger: Merger, games: readonly GameData[]): Promise<Statement[]> {
  const { guestId, accountId } = merger;
  const isGuests = eq(saves.playerId, guestId);
  const isCounterpart = and(
    eq(own.playerId, accountId),
    eq(own.game, saves.game),
    eq(own.slot, saves.slot),
  );
  const clashes = await db()
    .select({ game: saves.game, slot: saves.slot })
    .from(saves)
    .innerJoin(own, isCounterpart)
    .where(and(isGuests, isNotNull(saves.data), isNotNull(own.data)));

  const settled = await Promise.all(
    clashes.map((place) => settleClash(merger, place, dataOf(games, place.game)?.gains)),
  );
  return [
    db()
      .delete(saves)
      .where(and(isGuests, isNull(saves.data))),
    ...settled.flat(),
    // A save that takes the place of a deleted one continues its revisions.
    db().execute(sql`
      with gone as (
        delete from ${saves} as own using ${saves}
        where ${isGuests} and ${isCounterpart} and own.data is null
        returning own.game, own.slot, own.revision)
      update ${saves} set revision = greatest(saves.revision, gone.revision + 1) from gone
      where ${isGuests} and saves.game = gone.game and saves.slot = gone.slot`),
    // A clash that arose since the read breaks the key here, and the merge starts again.
    reassignRows(saves.playerId, merger),
  ];
}

async function settleClash({ guestId, accountId }: Merger, place: Place, gains: Gains | undefined) {
  const { slot } = await guestPlace(place, guestId);
  const setAside = (revision?: number) =>
    db()
      .update(saves)
      .set({ slot })
      .where(and(isSlot(guestId, place), revision ? eq(saves.revision, revision) : undefined));
  if (gains?.slot !== place.slot) {
    return [setAside()];
  }

  const [[guests], [accounts]] = await db().batch([
    selectSave(guestId, place),
    selectSave(accountId, place),
  ]);
  const sum = guests?.data && accounts?.data && gains.add(accounts.data, guests.data, undefined);
  return sum
    ? [guarded(setAside(guests.revision)), rewrite(accountId, place, accounts.revision, sum)]
    : [setAside()];
}

/**
 * For a write in a merged guest's name. It goes to the guest's own save, wherever that is now, and
 * never over the account's. Undefined if it is an ordinary write, because the slot is still theirs.
 */
export async function planLateWrite(
  caller: Caller,
  place: Place,
  write: { readonly basedOn: number; readonly data: string | null },
  gains: Gains | undefined,
): Promise<Statement[] | undefined> {
  const { playerId, formerId } = caller.session;
  if (!formerId) {
    return undefined;
  }
  const aside = await guestPlace(place, formerId);
  const [[played], [waiting]] = await caller.read(
    selectSave(playerId, place),
    selectSave(playerId, aside),
  );
  const { basedOn, data } = write;
  const isStillTheirs = (played?.data ? played.revision : 0) === basedOn || played?.data === data;
  if (!waiting && isStillTheirs) {
    return undefined;
  }

  const kept = rewrite(playerId, aside, waiting?.revision ?? 0, data);
  if (!data || !played?.data || gains?.slot !== place.slot) {
    return [kept];
  }
  // Where the state that was counted is no longer known, no gain counts twice.
  const counted = waiting?.data ?? (waiting || basedOn > 0 ? data : undefined);
  const sum = gains.add(played.data, data, counted);
  return sum ? [kept, rewrite(playerId, place, played.revision, sum)] : [kept];
}
