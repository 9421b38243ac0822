import { and, eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { commit, guarded, type Statement } from '@/db/commit';
import { saves } from '@/db/schema/platform';
import { players } from '@/db/schema/players';
import { bests } from '@/db/schema/progress';
import type { Caller } from '../api/caller';
import { LOST_RACE } from '../api/race';
import { refusals } from '../api/refusal';
import type { GameData } from '../game-data';
import type { GameName } from '../game-names';
import { flagNews, isBestOf, raiseBests } from '../progress/award';
import { MAX_SLOTS } from './contract';
import { planLateWrite } from './merge';
import { isLiveSave, isSlot } from './rows';

interface Write {
  /** The revision that the sender last read. */
  readonly basedOn: number;
  /** Null deletes. */
  readonly data: string | null;
  readonly bests?: Readonly<Record<string, number>>;
}

/** Puts the data in a slot that still has the revision on which it is based. */
export async function replace(
  caller: Caller,
  place: { readonly game: GameName; readonly slot: string },
  write: Write,
  game?: GameData,
) {
  const { playerId } = caller;
  const { basedOn, data } = write;
  const [[stored], [usage], known] = await caller.read(
    db()
      .select({
        revision: saves.revision,
        basedOn: saves.basedOn,
        isLive: sql<boolean>`${saves.data} is not null`,
        isSame: sql<boolean>`${saves.data} is not distinct from ${data}`,
      })
      .from(saves)
      .where(isSlot(playerId, place)),
    db()
      .select({ liveSlots: db().$count(saves, isLiveSave(playerId, place.game)) })
      .from(players)
      .where(eq(players.id, playerId)),
    db().select().from(bests).where(isBestOf(playerId, place.game)),
  );

  const risen = Object.entries(write.bests ?? {}).filter(
    ([name, value]) => Math.floor(value) > (known.find((row) => row.name === name)?.value ?? 0),
  );
  async function commitWithBests(statements: Statement[], revision: number) {
    const awards = game ? raiseBests(game.progress, playerId, Object.fromEntries(risen)) : [];
    if (awards.length > 0) {
      flagNews(caller.request);
    }
    return (await commit([...statements, ...awards])) ? { revision } : LOST_RACE;
  }

  const late = await planLateWrite(caller, place, write, game?.gains);
  if (late) {
    return commitWithBests(late, basedOn + 1);
  }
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
  const change = stored
    ? db()
        .update(saves)
        .set(next)
        .where(and(isSlot(playerId, place), eq(saves.revision, stored.revision)))
    : db()
        .insert(saves)
        .values({ playerId, ...place, ...next });
  const checks = isNewSlot ? await checkNewSlot(caller, place.game) : [];
  return commitWithBests([...checks, guarded(change)], next.revision);
}

/** Taking the player's row first lines up new slots and resets, so that both conditions hold. */
async function checkNewSlot(caller: Caller, game: GameName): Promise<Statement[]> {
  const { id, resetCount } = await caller.identify();
  const hasRoom = sql`${db().$count(saves, isLiveSave(id, game))} < ${MAX_SLOTS}`;
  const isNotReset = db().$count(
    players,
    and(eq(players.id, id), eq(players.resetCount, resetCount)),
  );
  return [
    db().select({ id: players.id }).from(players).where(eq(players.id, id)).for('no key update'),
    db().execute(sql`select require_change((${hasRoom})::int * ${isNotReset})`),
  ];
}
