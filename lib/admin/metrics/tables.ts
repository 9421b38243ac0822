import { and, between, desc, eq, gt, lt, type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { db } from '@/db/client';
import { auditEntries, reports } from '@/db/schema/admin';
import { activeDays } from '@/db/schema/platform';
import { players } from '@/db/schema/players';
import { Refusal } from '@/lib/platform/api/refusal';
import type { GameData } from '@/lib/platform/game-data';
import type { Language } from '@/lib/platform/language';
import type { Pages } from '../csv';
import { selectAudit, selectReports } from '../moderation/records';
import { readOverview } from './activity';
import { readCampaigns, readLevels } from './campaigns';
import type { TableName } from './contract';
import { selectErrorKinds } from './errors';
import { readHabits } from './habits';
import { isDuring, type Period } from './period';

/** Moves wait for each query in the embedded database. */
const PAGE_ROWS = 1000;

interface Wish {
  readonly period: Period;
  /** For the lists: every row, whatever the period. */
  readonly isWhole: boolean;
  readonly games: readonly GameData[];
  readonly language: Language;
  readonly choice: { readonly game?: string; readonly campaign?: string };
}

interface CsvTable {
  /** Separated by spaces. */
  readonly columns: string;
  /** A list of records, and no figures of a period. */
  readonly isList?: true;
  read(wish: Wish): Pages | Promise<Pages | Refusal>;
}

/** What can be downloaded as CSV. */
export const TABLES: Record<TableName, CsvTable> = {
  days: {
    columns: 'day players returning',
    read: async ({ period, games }) => [(await readOverview(period, games)).days],
  },
  games: {
    columns: 'game players plays playedMs msPerPlay',
    read: async ({ period, games }) => [(await readOverview(period, games)).games],
  },
  cohorts: {
    columns: 'day players nextDay seventhDay',
    read: async ({ period, games }) => [(await readHabits(period, games)).cohorts],
  },
  dailies: {
    columns: 'day game started finished',
    read: async ({ period, games }) => [(await readHabits(period, games)).dailies],
  },
  campaigns: {
    columns: 'game id name players plays wins playedMs',
    read: async ({ period, games, language }) => [await readCampaigns(period, games, language)],
  },
  levels: {
    columns: 'number name players plays wins stuck',
    async read({ period, games, choice, language }) {
      const levels = await readLevels(period, games, choice, language);
      return levels instanceof Refusal ? levels : [levels];
    },
  },
  errors: {
    columns: 'source place message count lastAt',
    read: async ({ period }) => [await selectErrorKinds(period)],
  },
  players: {
    columns: 'id name isGuest activeDays',
    isList: true,
    read: (wish) => inPages(players.id, (isNext) => selectPlayers(wish, isNext)),
  },
  reports: {
    columns: 'id createdAt game player.name quote note reporter.name verdict',
    isList: true,
    read: (wish) =>
      inPages(reports.id, (isNext) =>
        selectReports(and(isNext, isWanted(reports.createdAt, wish)), PAGE_ROWS),
      ),
  },
  audit: {
    columns: 'id createdAt admin.name action player.name summary',
    isList: true,
    read: (wish) =>
      inPages(auditEntries.id, (isNext) =>
        selectAudit(and(isNext, isWanted(auditEntries.createdAt, wish)), PAGE_ROWS, wish.language),
      ),
  },
};

function isWanted(time: PgColumn, { isWhole, period }: Wish) {
  return isWhole ? undefined : isDuring(time, period);
}

/** `select` gives up to `PAGE_ROWS` rows by falling id. */
async function* inPages(
  id: PgColumn,
  select: (isNext: SQL | undefined) => PromiseLike<{ id: string | number }[]>,
) {
  let last: { id: string | number } | undefined;
  do {
    const rows = await select(last && lt(id, last.id));
    yield rows;
    last = rows[PAGE_ROWS - 1];
  } while (last);
}

function selectPlayers({ isWhole, period }: Wish, isNext: SQL | undefined) {
  const isCounted = and(
    eq(activeDays.playerId, players.id),
    isWhole ? undefined : between(activeDays.day, period.from, period.to),
  );
  const days = sql`(select count(distinct day) from ${activeDays} where ${isCounted})`;
  return db()
    .select({
      id: players.id,
      name: players.name,
      isGuest: sql`username is null`,
      activeDays: days.mapWith(Number),
    })
    .from(players)
    .where(and(isNext, isWhole ? undefined : gt(days, 0)))
    .orderBy(desc(players.id))
    .limit(PAGE_ROWS);
}
