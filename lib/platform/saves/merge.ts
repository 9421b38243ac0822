import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { type Merger, moveRows, reassignRows } from '@/db/move-rows';
import { saveChanges, saves } from '@/db/schema/platform';
import type { Caller } from '../api/caller';
import { dataOf, type GameData } from '../game-data';
import { raiseBests } from '../progress/award';
import { noteCounted, selectCounted } from './changes';
import { envelopeOf, type SaveFormat } from './envelope';
import { type Base, baseOf, reconcile } from './reconcile';
import { isSlot, openRow, overwrite, type Place, rewrite, selectSave } from './rows';
import { guestPlace } from './set-aside';

const own = alias(saves, 'own');

/** Gives the guest's saves to the account. Where both use a slot, the two are reconciled. */
export async function mergeSaves(merger: Merger, games: readonly GameData[]): Promise<Statement[]> {
  const { guestId, accountId } = merger;
  const isGuests = eq(saves.playerId, guestId);
  const isCounterpart = and(
    eq(own.playerId, accountId),
    eq(own.game, saves.game),
    eq(own.slot, saves.slot),
  );
  const shared = await db()
    .select({ game: saves.game, slot: saves.slot })
    .from(saves)
    .innerJoin(own, isCounterpart)
    .where(and(isGuests, isNotNull(saves.data), isNotNull(own.data)));

  const joined = await Promise.all(
    shared.map((place) => joinSlots(merger, place, dataOf(games, place.game))),
  );
  return [
    db()
      .delete(saves)
      .where(and(isGuests, isNull(saves.data))),
    ...joined.flat(),
    // A save that takes the place of a deleted one continues its revisions.
    db().execute(sql`
      with gone as (
        delete from ${saves} as own using ${saves}
        where ${isGuests} and ${isCounterpart} and own.data is null
        returning own.game, own.slot, own.revision)
      update ${saves} set revision = greatest(saves.revision, gone.revision + 1) from gone
      where ${isGuests} and saves.game = gone.game and saves.slot = gone.slot`),
    // A slot that both have come to use since the read breaks the key here, and the merge starts again.
    reassignRows(saves.playerId, merger),
    moveRows(saveChanges.playerId, merger),
  ];
}

async function joinSlots({ guestId, accountId }: Merger, place: Place, game: GameData | undefined) {
  const format = game?.formatOf?.(place.slot);
  if (game && format) {
    const [[guests], [accounts]] = await db().batch([
      selectSave(guestId, place),
      selectSave(accountId, place),
    ]);
    const added = await addGuestSave(
      format,
      { guestId, accountId },
      baseOf(format),
      guests,
      accounts,
    );
    if (guests && added) {
      const isAsRead = and(isSlot(guestId, place), eq(saves.revision, guests.revision));
      const bests = game.progress.bestsInSave?.(place.slot, added.data) ?? {};
      return [
        guarded(db().delete(saves).where(isAsRead)),
        ...added.statements,
        ...raiseBests(game.progress, accountId, bests),
      ];
    }
  }
  const { slot } = await guestPlace(place, guestId);
  return [db().update(saves).set({ slot }).where(isSlot(guestId, place))];
}

/** The account's run stays in play. Undefined if either save cannot be read. */
async function addGuestSave<State>(
  format: SaveFormat<State>,
  { guestId, accountId }: Merger,
  base: Base | undefined,
  guests: { readonly data: string | null } | undefined,
  accounts: { readonly data: string | null; readonly revision: number } | undefined,
) {
  const [mine, theirs] = [openRow(format, guests), openRow(format, accounts)];
  if (!mine || !theirs || !accounts) {
    return undefined;
  }
  const { kept, loser } = reconcile(format, base, { mine, theirs }, 'theirs');
  const data = envelopeOf(format, kept);
  const aside = await guestPlace(format, guestId);
  const statements = [
    rewrite(accountId, format, accounts.revision, JSON.stringify(data)),
    noteCounted(accountId, format, { id: guestId, sequence: 0, base: baseOf(format, mine.state) }),
    ...(loser ? [overwrite(accountId, aside, JSON.stringify(envelopeOf(format, loser)))] : []),
  ];
  return { data, statements };
}

/**
 * For a whole save that is written in a merged guest's name. It never replaces the account's.
 * Undefined if it is an ordinary write, because the slot is still the guest's.
 */
export async function planLateWrite(
  caller: Caller,
  place: Place,
  write: { readonly basedOn: number; readonly data: string | null },
  game: GameData | undefined,
): Promise<Statement[] | undefined> {
  const { playerId: accountId, formerId: guestId } = caller.session;
  if (!guestId) {
    return undefined;
  }
  const aside = await guestPlace(place, guestId);
  const [[played], [waiting], recent] = await caller.read(
    selectSave(accountId, place),
    selectSave(accountId, aside),
    selectCounted(accountId, place, guestId),
  );
  const { basedOn, data } = write;
  const counted = recent.find(({ id }) => id === guestId);
  const isStillTheirs = (played?.data ? played.revision : 0) === basedOn || played?.data === data;
  if (!waiting && !counted && isStillTheirs) {
    return undefined;
  }

  const format = game?.formatOf?.(place.slot);
  const base = counted?.base ?? (format && basedOn === 0 && !waiting ? baseOf(format) : undefined);
  const added = format && (await addGuestSave(format, { guestId, accountId }, base, write, played));
  return added?.statements ?? [rewrite(accountId, aside, waiting?.revision ?? 0, data)];
}
