import { and, eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { saves } from '@/db/schema/platform';
import { players } from '@/db/schema/players';
import type { Caller } from '../api/caller';
import type { GameName } from '../game-names';
import { MAX_SLOTS } from './contract';
import { isLiveSave } from './rows';

export function selectSlotCount(playerId: string, game: GameName) {
  return db()
    .select({ liveSlots: db().$count(saves, isLiveSave(playerId, game)) })
    .from(players)
    .where(eq(players.id, playerId));
}

/** Taking the player's row first lines up new slots and resets, so that both conditions hold. */
export async function guardNewSlot(caller: Caller, game: GameName): Promise<Statement[]> {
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
