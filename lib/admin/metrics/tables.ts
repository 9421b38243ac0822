import { between, desc, eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { auditEntries, reports } from '@/db/schema/admin';
import { activeDays } from '@/db/schema/platform';
import { players } from '@/db/schema/players';
import type { Refusal } from '@/lib/platform/api/refusal';
import type { GameData } from '@/lib/platform/game-data';
import type { Language } from '@/lib/platform/language';
import { selectAudit, selectReports } from '../moderation/records';
import { readOverview } from './activity';
import { readCampaigns, readLevels } from './campaigns';
import type { TableName } from './contract';
import { readErrors } from './errors';
import { isDuring, type Period } from './period';

/** Keeps a file well under the 4.5 MB that Vercel lets a function answer with. */
const MAX_ROWS = 5000;

interface Wish {
  readonly period: Period;
  readonly games: readonly GameData[];
  readonly language: Language;
  readonly choice: { readonly game?: string; readonly campaign?: string };
}

interface CsvTable {
  /** Separated by spaces. */
  readonly columns: string;
  read(wish: Wish): Promise<readonly object[] | Refusal>;
}

/** What can be downloaded as CSV. */
export const TABLES: Record<TableName, CsvTable> = {
  days: {
    columns: 'day players returning',
    read: async ({ period, games }) => (await readOverview(period, games)).days,
  },
  games: {
    columns: 'game players plays playedMs msPerPlay',
    read: async ({ period, games }) => (await readOverview(period, games)).games,
  },
  campaigns: {
    columns: 'game id name players plays wins playedMs',
    read: ({ period, games, language }) => readCampaigns(period, games, language),
  },
  levels: {
    columns: 'number name players plays wins stuck',
    read: ({ period, games, choice, language }) => readLevels(period, games, choice, language),
  },
  errors: {
    columns: 'source place message count lastAt',
    read: async ({ period }) => (await readErrors(period)).kinds,
  },
  players: {
    columns: 'id name isGuest activeDays',
    read: ({ period }) => selectMostActive(period),
  },
  reports: {
    columns: 'id createdAt game player.name quote note reporter.name verdict',
    read: ({ period }) => selectReports(isDuring(reports.createdAt, period), MAX_ROWS),
  },
  audit: {
    columns: 'id createdAt admin.name action player.name summary',
    read: ({ period, language }) =>
      selectAudit(isDuring(auditEntries.createdAt, period), MAX_ROWS, language),
  },
};

function selectMostActive({ from, to }: Period) {
  const days = sql`count(distinct ${activeDays.day})`.mapWith(Number);
  return db()
    .select({
      id: players.id,
      name: players.name,
      isGuest: sql`username is null`,
      activeDays: days,
    })
    .from(activeDays)
    .innerJoin(players, eq(players.id, activeDays.playerId))
    .where(between(activeDays.day, from, to))
    .groupBy(players.id)
    .orderBy(desc(days))
    .limit(MAX_ROWS);
}
