import { and, eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { saves } from '@/db/schema/platform';
import type { Caller } from '../api/caller';
import { type Refusal, refusals } from '../api/refusal';
import { type Decision, transact } from '../api/transact';
import type { GameData } from '../game-data';
import type { GameName } from '../game-names';
import { planBests, selectBests } from './bests';
import { MAX_SLOTS } from './contract';
import { planLateWrite } from './merge';
import { guardNewSlot, selectSlotCount } from './new-slot';
import { isSlot } from './rows';

interface Write {
  /** The revision that the sender last read. */
  readonly basedOn: number;
  /** Null deletes. */
  readonly data: string | null;
  /** The same before it was made text. */
  readonly parsed?: unknown;
}

interface Target {
  readonly caller: Caller;
  readonly place: { readonly game: GameName; readonly slot: string };
  readonly write: Write;
  readonly game?: GameData;
}

/** Puts the data in a slot that still has the revision on which it is based. */
export function replace(target: Target) {
  return transact({ read: () => read(target), decide: (stored) => decide(target, stored) });
}

function read({ caller, place, write: { data } }: Target) {
  const { playerId } = caller;
  return caller.read(
    db()
      .select({
        revision: saves.revision,
        basedOn: saves.basedOn,
        isLive: sql<boolean>`${saves.data} is not null`,
        isSame: sql<boolean>`${saves.data} is not distinct from ${data}`,
      })
      .from(saves)
      .where(isSlot(playerId, place)),
    selectSlotCount(playerId, place.game),
    selectBests(playerId, place.game),
  );
}

async function decide(
  { caller, place, write, game }: Target,
  [[stored], [usage], known]: Awaited<ReturnType<typeof read>>,
): Promise<Decision<{ revision: number }> | Refusal> {
  const { playerId } = caller;
  const { basedOn, data } = write;

  function withBests(statements: Statement[], revision: number) {
    const awards = game ? planBests(caller, game, place.slot, [write.parsed], known) : [];
    return { answer: { revision }, writes: [...statements, ...awards] };
  }

  const late = await planLateWrite(caller, place, write, game);
  if (late) {
    return withBests(late, basedOn + 1);
  }
  if (stored?.basedOn === basedOn && stored.isSame) {
    return { answer: { revision: stored.revision } };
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
  const change = stored
    ? db()
        .update(saves)
        .set(next)
        .where(and(isSlot(playerId, place), eq(saves.revision, stored.revision)))
    : db()
        .insert(saves)
        .values({ playerId, ...place, ...next });
  const checks = isNewSlot ? await guardNewSlot(caller, place.game) : [];
  return withBests([...checks, guarded(change)], next.revision);
}
