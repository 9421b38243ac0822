import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { saves } from '@/db/schema/platform';
import { openEnvelope, type SaveFormat } from './envelope';

export interface Place {
  readonly game: string;
  readonly slot: string;
}

export function isLiveSave(playerId: string, game: string) {
  return and(eq(saves.playerId, playerId), eq(saves.game, game), isNotNull(saves.data));
}

export function isSlot(playerId: string, { game, slot }: Place) {
  return and(eq(saves.playerId, playerId), eq(saves.game, game), eq(saves.slot, slot));
}

export function selectSave(playerId: string, place: Place) {
  return db().select().from(saves).where(isSlot(playerId, place));
}

/**
 * A write of the server's own, which loses the race unless the slot still has the revision that
 * was read: 0 if it had no row. Null deletes.
 */
export function rewrite(
  playerId: string,
  place: Place,
  revision: number,
  data: string | null,
): Statement {
  const { game, slot } = place;
  const next = { revision: revision + 1, basedOn: revision, data, updatedAt: Date.now() };
  return revision === 0
    ? db()
        .insert(saves)
        .values({ playerId, game, slot, ...next })
    : guarded(
        db()
          .update(saves)
          .set(next)
          .where(and(isSlot(playerId, place), eq(saves.revision, revision))),
      );
}

/** Writes whatever the slot holds. For the slots beside a save, whose own write guards the batch. */
export function overwrite(playerId: string, { game, slot }: Place, data: string): Statement {
  const updatedAt = Date.now();
  return db()
    .insert(saves)
    .values({ playerId, game, slot, revision: 1, basedOn: 0, data, updatedAt })
    .onConflictDoUpdate({
      target: [saves.playerId, saves.game, saves.slot],
      set: { ...emptied(), data, updatedAt },
    });
}

/** The values of a deleted save. The row stays, so that revisions never start over. */
export function emptied() {
  const revision = sql`${saves.revision} + 1`;
  return { data: null, basedOn: sql`${saves.revision}`, revision, updatedAt: Date.now() };
}

export function deleteSaves(playerId: string, game: string): Statement {
  return db().update(saves).set(emptied()).where(isLiveSave(playerId, game));
}

/** Undefined for an empty slot, and for a save that cannot be read. */
export function openRow<State>(
  format: SaveFormat<State> | undefined,
  row: { readonly data: string | null } | undefined,
) {
  return format && row?.data ? openEnvelope(format, JSON.parse(row.data)) : undefined;
}
