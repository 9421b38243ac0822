import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { saves } from '@/db/schema/platform';
import type { Caller } from '../api/caller';
import { dataOf, type GameData } from '../game-data';
import type { GameName } from '../game-names';
import type { Profile } from '../profile/contract';
import { MEGABYTE } from '../retention';
import { openRow } from './rows';
import { SUFFIX } from './set-aside';

const MAX_LISTED = 100;
/** Far more than our own games set aside. Older saves beyond it are listed without being read. */
const MAX_BYTES_READ = 2 * MEGABYTE;

/** The saves that wait beside the ones in play, the latest first. */
export async function listSetAside(
  caller: Caller,
  games: readonly GameData[],
): Promise<Profile['setAside']> {
  const { game, slot, revision, updatedAt } = saves;
  const bytesSoFar = sql`sum(octet_length(${saves.data})) over (order by ${updatedAt} desc)`;
  const data = sql<
    string | null
  >`case when ${bytesSoFar} <= ${MAX_BYTES_READ} then ${saves.data} end`;
  const [rows] = await caller.read(
    db()
      .select({ game: sql<GameName>`${game}`, slot, revision, updatedAt, data })
      .from(saves)
      .where(
        and(
          eq(saves.playerId, caller.playerId),
          isNotNull(saves.data),
          sql`${slot} ~ ${SUFFIX.source}`,
        ),
      )
      .orderBy(desc(updatedAt))
      .limit(MAX_LISTED),
  );
  return rows.map(({ data, ...row }) => {
    const format = dataOf(games, row.game)?.formatOf?.(row.slot.replace(SUFFIX, ''));
    const save = openRow(format, { data });
    return {
      ...row,
      playedAt: save ? Math.min(Math.max(0, Math.floor(save.savedAt)), row.updatedAt) : null,
      description: format && save ? format.describe(save.state, caller.request.language) : null,
    };
  });
}
