import { desc, eq, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { db } from '@/db/client';
import { auditEntries, reports } from '@/db/schema/admin';
import { players } from '@/db/schema/players';
import type { RoomKind } from '@/lib/platform/game-names';
import type { Language } from '@/lib/platform/language';

export const PAGE_SIZE = 25;

const author = alias(players, 'author');
const mentionOfAuthor = { id: author.id, name: author.name };
const mentionOfPlayer = { id: players.id, name: players.name };

export function selectAudit(condition: SQL | undefined, limit: number, language: Language) {
  const { id, createdAt, action } = auditEntries;
  const summary = sql<string>`${auditEntries.summary} ->> ${language}`;
  return db()
    .select({ id, createdAt, admin: mentionOfAuthor, action, summary, player: mentionOfPlayer })
    .from(auditEntries)
    .leftJoin(author, eq(author.id, auditEntries.adminId))
    .leftJoin(players, eq(players.id, auditEntries.playerId))
    .where(condition)
    .orderBy(desc(id))
    .limit(limit);
}

export function selectReports(condition: SQL | undefined, limit: number) {
  const { id, createdAt, quote, note, path, verdict } = reports;
  const game = sql<RoomKind | null>`${reports.game}`;
  return db()
    .select({
      id,
      createdAt,
      game,
      player: mentionOfPlayer,
      reporter: mentionOfAuthor,
      quote,
      note,
      path,
      verdict,
    })
    .from(reports)
    .leftJoin(author, eq(author.id, reports.reporterId))
    .leftJoin(players, eq(players.id, reports.playerId))
    .where(condition)
    .orderBy(desc(id))
    .limit(limit);
}

/** Takes one row more than a page holds, which shows that there is another page. */
export function pageOf<Row>(rows: readonly Row[], cursorOf: (row: Row) => string | number) {
  const items = rows.slice(0, PAGE_SIZE);
  const last = rows.length > PAGE_SIZE ? items.at(-1) : undefined;
  return { items, cursor: last ? String(cursorOf(last)) : null };
}
