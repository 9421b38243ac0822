// A game stays `Running` past its deadlines until a request settles it.
import { and, asc, eq, type SQL } from 'drizzle-orm';
import { db } from '@/db/client';
import { games } from '@/db/schema/connect-four';
import type { Caller } from '@/lib/platform/api/caller';
import { refusals } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { outagesUntil } from '@/lib/platform/outages/store';
import { flagTime, forgiveOutages } from '../rules/clocks';
import { applyDeadlines } from './actions';
import { columnsWithOutages, type Loaded, loadMatch } from './load';
import { fromRow, type Row } from './rows';
import { changeTo, effectsOf } from './store';

/** Bounds the work of one read. The next one goes on. */
const GAMES_LOOKED_AT = 100;
const GAMES_SETTLED = 10;

export function isOverdue(row: Row & Pick<Loaded, 'outages'>, now: number): boolean {
  const match = forgiveOutages(fromRow(row).match, outagesUntil(now, row.outages));
  return now >= (flagTime(match) ?? match.expiresAt);
}

/** Ends those of these games whose time is up, before a list or a rating is read that shows them. */
export async function settleOverdue(caller: Caller, which: SQL | undefined): Promise<void> {
  const [rows] = await caller.read(
    db()
      .select(columnsWithOutages())
      .from(games)
      .where(and(eq(games.state, 'Running'), which))
      .orderBy(asc(games.turnStartedAt))
      .limit(GAMES_LOOKED_AT),
  );
  // One after the other, since each may move a rating that the next one needs.
  for (const { id } of rows.filter((row) => isOverdue(row, Date.now())).slice(0, GAMES_SETTLED)) {
    await transact({
      read: async () => (await loadMatch(caller, id)) ?? refusals.not_found,
      decide: (stored, now) => ({
        answer: null,
        ...effectsOf(caller, [changeTo(applyDeadlines(stored, now), stored)], []),
      }),
    });
  }
}
