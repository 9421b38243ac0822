import { and, eq, getTableColumns, isNotNull, or, sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { auditEntries, reports } from '@/db/schema/admin';
import { invitations, stances } from '@/db/schema/friends';
import { activeDays, playEvents, saves } from '@/db/schema/platform';
import { players } from '@/db/schema/players';
import { achievements, bests } from '@/db/schema/progress';
import type { Caller } from '../api/caller';
import type { GameData } from '../game-data';

const EXPORT_FORMAT = 1;

/** Everything stored about a player, by section and name. Secrets and others' ids stay out. */
export function exportQueries(playerId: string, games: readonly GameData[]) {
  const rowsOf = (table: PgTable & { playerId: PgColumn }) =>
    db().select().from(table).where(eq(table.playerId, playerId));
  const { game, quote, note, createdAt, verdict } = reports;

  const site: Record<string, Statement> = {
    saves: db()
      .select({ ...getTableColumns(saves), data: sql`${saves.data}`.mapWith(JSON.parse) })
      .from(saves)
      .where(and(eq(saves.playerId, playerId), isNotNull(saves.data))),
    achievements: rowsOf(achievements),
    bests: rowsOf(bests),
    events: rowsOf(playEvents),
    activeDays: rowsOf(activeDays),
    contacts: db()
      .select({ name: players.name, stance: stances.stance, createdAt: stances.createdAt })
      .from(stances)
      .innerJoin(players, eq(players.id, stances.toId))
      .where(eq(stances.fromId, playerId)),
    invitations: db()
      .select({ path: invitations.path, createdAt: invitations.createdAt })
      .from(invitations)
      .where(or(eq(invitations.fromId, playerId), eq(invitations.toId, playerId))),
    reportsFiled: db()
      .select({ game, note, createdAt })
      .from(reports)
      .where(eq(reports.reporterId, playerId)),
    reportsAboutYou: db()
      .select({ game, quote, createdAt, verdict })
      .from(reports)
      .where(eq(reports.playerId, playerId)),
    moderation: db()
      .select({ summary: auditEntries.summary, createdAt: auditEntries.createdAt })
      .from(auditEntries)
      .where(eq(auditEntries.playerId, playerId)),
  };
  return [
    { section: 'site', queries: site },
    ...games.map((each) => ({ section: each.name, queries: each.export(playerId) })),
  ].flatMap(({ section, queries }) =>
    Object.entries(queries).map(([name, query]) => ({ section, name, query })),
  );
}

export async function exportOwnData(caller: Caller, games: readonly GameData[]) {
  const parts = exportQueries(caller.playerId, games);
  const results = await caller.read(...parts.map(({ query }) => query));

  const sections: Record<string, Record<string, unknown>> = {};
  for (const [index, { section, name }] of parts.entries()) {
    sections[section] = { ...sections[section], [name]: results[index] };
  }
  return {
    format: EXPORT_FORMAT,
    exportedAt: Date.now(),
    player: await caller.identify(),
    ...sections,
  };
}

/** The foreign keys take the player's rows along, or cut their tie to those that others share. */
export function planErasure(playerId: string, games: readonly GameData[]): Statement[] {
  const isPlayer = eq(players.id, playerId);
  return [
    db().select({ id: players.id }).from(players).where(isPlayer).for('update'),
    ...games.flatMap((game) => game.erase?.(playerId) ?? []),
    db().delete(players).where(isPlayer),
  ];
}
