import { and, desc, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { saveChanges } from '@/db/schema/platform';
import type { Caller } from '../api/caller';
import { type Refusal, refusals } from '../api/refusal';
import { type Decision, transact } from '../api/transact';
import type { GameData } from '../game-data';
import type { GameName } from '../game-names';
import { planBests, selectBests } from './bests';
import { type Change, type ChangeAnswer, type Counted, MAX_SLOTS } from './contract';
import { countChange, supersedes } from './count-change';
import { envelopeOf } from './envelope';
import { guardNewSlot, selectSlotCount } from './new-slot';
import { openRow, overwrite, type Place, rewrite, selectSave } from './rows';
import { clashPlace, keepLoser, placeBeside } from './set-aside';

/** Enough for every tab of one browser to find its own. */
const COUNTED_IN_ANSWER = 5;

type Loser = Omit<NonNullable<ChangeAnswer['loser']>, 'data'>;

interface Target {
  readonly caller: Caller;
  readonly place: { readonly game: GameName; readonly slot: string };
  readonly change: Change & { readonly id: string };
  readonly game: GameData | undefined;
}

export function applyChange(target: Target) {
  return transact({ read: () => read(target), decide: (stored) => decide(target, stored) });
}

function read({ caller, place, change }: Target) {
  const { playerId } = caller;
  return caller.read(
    selectSave(playerId, place),
    selectSlotCount(playerId, place.game),
    selectCounted(playerId, place, change.id),
    selectBests(playerId, place.game),
  );
}

async function decide(
  { caller, place, change, game }: Target,
  [[stored], [usage], rows, bests]: Awaited<ReturnType<typeof read>>,
): Promise<Decision<ChangeAnswer> | Refusal> {
  const { playerId } = caller;
  const format = game?.formatOf?.(place.slot);
  if (!game || !format) {
    return refusals.not_found;
  }
  const data = stored?.data ? JSON.parse(stored.data) : null;
  const revision = stored?.revision ?? 0;
  const earlier = rows.find(({ id }) => id === change.id);
  const recent = rows.map(({ id, sequence, base }) => ({ id, sequence, base }));
  const outcome = countChange(format, { playerId, revision, data, earlier }, change, Date.now());
  const unchanged = {
    revision: data ? revision : 0,
    data,
    counted: recent,
    wasDamaged: false,
    loser: null,
  };
  if (outcome === 'repeat') {
    // The answer to a page that is closing is always lost, so the next one hears of its clash.
    return { answer: { ...unchanged, loser: await readLoser(playerId, place, earlier?.loser) } };
  }
  if (outcome === 'newer') {
    return refusals.newer_save;
  }
  if (!data && (usage?.liveSlots ?? 0) >= MAX_SLOTS) {
    return refusals.too_many_slots.with({ max: MAX_SLOTS });
  }
  const keepDamaged = (number: number, damaged: unknown) =>
    overwrite(playerId, placeBeside(place, `damaged-${number}`), JSON.stringify(damaged));
  if (outcome === 'unreadable') {
    return { answer: { ...unchanged, wasDamaged: true }, writes: [keepDamaged(0, change.data)] };
  }

  const { counted, loser, replacesDamaged } = outcome;
  const waiting = loser && { slot: clashPlace(place, loser.mark).slot, isSender: loser.isSender };
  const [row] = waiting ? await selectSave(playerId, { ...place, slot: waiting.slot }) : [];
  const isNews = loser && supersedes(loser.save, openRow(format, row));
  const writes = [
    ...(data ? [] : await guardNewSlot(caller, place.game)),
    rewrite(playerId, place, revision, JSON.stringify(outcome.data)),
    noteCounted(playerId, place, counted, waiting),
    ...(replacesDamaged ? [keepDamaged(revision, data)] : []),
    ...(isNews ? keepLoser(playerId, format, loser.save, loser.mark) : []),
    ...planBests(caller, game, place.slot, [outcome.data, change.data], bests),
  ];
  const answer: ChangeAnswer = {
    revision: revision + 1,
    data: outcome.data,
    counted: [counted, ...recent.filter(({ id }) => id !== change.id)],
    wasDamaged: replacesDamaged,
    loser: loser && waiting ? { ...waiting, data: envelopeOf(format, loser.save) } : null,
  };
  return { answer, writes };
}

/** Null if the run has been swapped in or deleted since. */
async function readLoser(playerId: string, { game }: Place, loser: Loser | null | undefined) {
  const [row] = loser ? await selectSave(playerId, { game, slot: loser.slot }) : [];
  return loser && row?.data ? { ...loser, data: JSON.parse(row.data) } : null;
}

/** The change with this id first, and then the latest. */
export function selectCounted(playerId: string, { game, slot }: Place, id: string) {
  const table = saveChanges;
  return db()
    .select({ id: table.id, sequence: table.sequence, base: table.base, loser: table.loser })
    .from(table)
    .where(and(eq(table.playerId, playerId), eq(table.game, game), eq(table.slot, slot)))
    .orderBy(desc(eq(table.id, id)), desc(table.updatedAt))
    .limit(COUNTED_IN_ANSWER);
}

export function noteCounted(
  playerId: string,
  { game, slot }: Place,
  counted: Counted,
  loser: Loser | null = null,
): Statement {
  const row = { ...counted, loser, updatedAt: Date.now() };
  return db()
    .insert(saveChanges)
    .values({ playerId, game, slot, ...row })
    .onConflictDoUpdate({
      target: [saveChanges.playerId, saveChanges.game, saveChanges.slot, saveChanges.id],
      set: row,
    });
}
