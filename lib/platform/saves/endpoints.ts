import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { commit, guarded } from '@/db/commit';
import { saves } from '@/db/schema/platform';
import { players } from '@/db/schema/players';
import { implement } from '../api/app';
import type { Caller } from '../api/caller';
import { LOST_RACE, retryLostRaces } from '../api/race';
import { refusals } from '../api/refusal';
import type { GameName } from '../game-names';
import { MAX_SAVE_BYTES, MAX_SLOTS, saveRoutes } from './contract';

interface Place {
  readonly game: GameName;
  readonly slot: string;
}

export const saveEndpoints = implement(saveRoutes, {
  async list(caller, { params }) {
    const [slots] = await caller.read(
      db()
        .select({ slot: saves.slot, revision: saves.revision, updatedAt: saves.updatedAt })
        .from(saves)
        .where(isLiveSave(caller.playerId, params.game))
        .orderBy(saves.slot),
    );
    return slots;
  },

  async read(caller, { params }) {
    const [[save]] = await caller.read(
      db().select().from(saves).where(isSlot(caller.playerId, params)),
    );
    if (!save?.data) {
      return refusals.not_found;
    }
    return { slot: save.slot, revision: save.revision, data: JSON.parse(save.data) };
  },

  async write(caller, { params, body }) {
    const data = JSON.stringify(body.data);
    if (new TextEncoder().encode(data).length > MAX_SAVE_BYTES) {
      return refusals.too_large.with({ kib: MAX_SAVE_BYTES / 1024 });
    }
    return retryLostRaces(() => replace(caller, params, body.revision, data));
  },

  async remove(caller, { params, query }) {
    const result = await retryLostRaces(() => replace(caller, params, query.revision, null));
    return 'revision' in result ? {} : result;
  },
});

/** Puts `data` in a slot that still has the revision `basedOn`. Null deletes. */
async function replace(caller: Caller, place: Place, basedOn: number, data: string | null) {
  const { playerId } = caller;
  const liveSlots = db().$count(saves, isLiveSave(playerId, place.game));
  const [[stored], [usage]] = await caller.read(
    db()
      .select({
        revision: saves.revision,
        basedOn: saves.basedOn,
        isLive: sql<boolean>`${saves.data} is not null`,
        isSame: sql<boolean>`${saves.data} is not distinct from ${data}`,
      })
      .from(saves)
      .where(isSlot(playerId, place)),
    db().select({ liveSlots }).from(players).where(eq(players.id, playerId)),
  );

  if (stored?.basedOn === basedOn && stored.isSame) {
    return { revision: stored.revision };
  }
  if (!stored && data === null) {
    return refusals.not_found;
  }
  if (basedOn !== (stored?.isLive ? stored.revision : 0)) {
    return refusals.stale_revision;
  }
  const isNewSlot = !stored?.isLive;
  if (isNewSlot && usage && usage.liveSlots >= MAX_SLOTS) {
    return refusals.too_many_slots.with({ max: MAX_SLOTS });
  }

  const next = { revision: (stored?.revision ?? 0) + 1, basedOn, data, updatedAt: Date.now() };
  const write = stored
    ? db()
        .update(saves)
        .set(next)
        .where(and(isSlot(playerId, place), eq(saves.revision, stored.revision)))
    : db()
        .insert(saves)
        .values({ playerId, ...place, ...next });
  // Taking the player's row first lines up simultaneous new slots, so that the count holds.
  const player = db().select({ id: players.id }).from(players).where(eq(players.id, playerId));
  const roomChecks = [
    player.for('no key update'),
    db().execute(sql`select require_change((${liveSlots} < ${MAX_SLOTS})::int)`),
  ];

  const isWritten = await commit([...(isNewSlot ? roomChecks : []), guarded(write)]);
  return isWritten ? { revision: next.revision } : LOST_RACE;
}

function isLiveSave(playerId: string, game: GameName) {
  return and(eq(saves.playerId, playerId), eq(saves.game, game), isNotNull(saves.data));
}

export function isSlot(playerId: string, { game, slot }: Place) {
  return and(eq(saves.playerId, playerId), eq(saves.game, game), eq(saves.slot, slot));
}
