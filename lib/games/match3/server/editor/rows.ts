// Turns plans into statements.
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { campaigns, levels, objectives } from '@/db/schema/match3';
import type { CampaignRow, LevelRow } from '../catalogue';
import type { CheckedLevel } from './checks';

/** Ids drawn ahead, because one batch cannot use what an earlier statement in it returned. */
export async function drawIds(
  table: 'campaigns' | 'levels' | 'objective_types',
  count: number,
): Promise<number[]> {
  const { rows } = await db().execute<{ id: number }>(sql`
    select nextval(pg_get_serial_sequence(${`match3.match3_${table}`}, 'id'))::int as id
    from generate_series(1, ${count}::int)`);
  return rows.map(({ id }) => id);
}

/** Loses the race if the campaign has changed since it was read. */
export function reviseCampaign({ id, revision }: CampaignRow, change: Partial<CampaignRow> = {}) {
  return guarded(
    db()
      .update(campaigns)
      .set({ ...change, revision: revision + 1 })
      .where(and(eq(campaigns.id, id), eq(campaigns.revision, revision))),
  );
}

/** This changes the campaign's list, and not the level: an editor that has it open can still save. */
export function markRemoved({ id, revision }: LevelRow, isRemoved: boolean): Statement {
  return guarded(
    db()
      .update(levels)
      .set({ isRemoved })
      .where(and(eq(levels.id, id), eq(levels.revision, revision))),
  );
}

function reviseLevel(
  { id, revision }: LevelRow,
  change: Partial<typeof levels.$inferInsert>,
): Statement {
  return guarded(
    db()
      .update(levels)
      .set({ ...change, revision: revision + 1 })
      .where(and(eq(levels.id, id), eq(levels.revision, revision))),
  );
}

/** The levels get the positions from `firstPosition` on. */
export async function insertLevels(
  campaignId: number,
  firstPosition: number,
  added: readonly CheckedLevel[],
): Promise<{ ids: number[]; statements: Statement[] }> {
  if (added.length === 0) {
    return { ids: [], statements: [] };
  }
  const ids = await drawIds('levels', added.length);
  const numbered = added.map((level, index) => ({ ...level, id: Number(ids[index]) }));
  const rows = numbered.map((level, index) => ({
    id: level.id,
    campaignId,
    position: firstPosition + index,
    ...columnsOf(level),
  }));
  return { ids, statements: [db().insert(levels).values(rows), insertObjectives(numbered)] };
}

export function replaceLevel(row: LevelRow, level: CheckedLevel): Statement[] {
  return [
    reviseLevel(row, columnsOf(level)),
    db().delete(objectives).where(eq(objectives.levelId, row.id)),
    insertObjectives([{ ...level, id: row.id }]),
  ];
}

/** A row's place, from 1, in this list of ids. */
export function placeAmong(ids: readonly number[]): SQL<number> {
  return sql`array_position(${`{${ids}}`}::int[], id)`;
}

function columnsOf({ plan, isUnbeaten }: CheckedLevel) {
  const { name, role, layout, gemKinds, moveLimit, timeLimit, starScores } = plan;
  const [twoStarScore, threeStarScore] = starScores;
  const limits = { gemKinds, moveLimit, timeLimit, twoStarScore, threeStarScore };
  const { tracks, fuse = null, hasFireflies = false, isGenerous = false } = plan;
  const features = { tracks: tracks ? [...tracks] : null, fuse, hasFireflies, isGenerous };
  return { name, role, layout: [...layout], ...limits, ...features, isUnbeaten };
}

function insertObjectives(owners: readonly (CheckedLevel & { id: number })[]): Statement {
  const rows = owners.flatMap(({ id, plan }) =>
    plan.objectives.map((objective, position) => ({ ...objective, levelId: id, position })),
  );
  return db().insert(objectives).values(rows);
}
