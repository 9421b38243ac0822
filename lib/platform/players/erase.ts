import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { reports } from '@/db/schema/admin';
import { players } from '@/db/schema/players';
import { dropNamesFromAudit } from '../audit';
import type { GameData } from '../game-data';
import type { Player } from './contract';
import { holdName } from './names';

/** A report's key quotes both players' ids, and may quote a name. */
const BLANK_KEY = { key: sql`${reports.id}::text` };

/** The foreign keys take the player's rows along, or cut their tie to those that others share. */
export async function planErasure(
  player: Player,
  games: readonly GameData[],
): Promise<Statement[]> {
  const isPlayer = eq(players.id, player.id);
  return [
    db().select({ id: players.id }).from(players).where(isPlayer).for('update'),
    ...games.flatMap((game) => game.erase?.(player.id) ?? []),
    ...eraseFromRecords([player.id]),
    ...(await outlastBan(player)),
    db().delete(players).where(isPlayer),
  ];
}

/** What the moderation's records say of these players besides their foreign keys. */
export function eraseFromRecords(playerIds: readonly string[]): Statement[] {
  return [
    dropNamesFromAudit(playerIds),
    db().update(reports).set(BLANK_KEY).where(inArray(reports.reporterId, playerIds)),
  ];
}

/** Deleting is no way round a ban: open reports are still judged, and the name stays taken. */
async function outlastBan({ id, name, isGuest, ban }: Player): Promise<Statement[]> {
  if (!ban) {
    return [];
  }
  return [
    db()
      .update(reports)
      .set({ playerId: null, ...BLANK_KEY })
      .where(and(eq(reports.playerId, id), isNull(reports.verdict))),
    ...(isGuest ? [] : await holdName(name, ban.until)),
  ];
}
