import { and, eq, isNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { closedGames, reports } from '@/db/schema/admin';
import { players } from '@/db/schema/players';
import { achievements, bests } from '@/db/schema/progress';
import { idField } from '@/lib/platform/api/fields';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { type AuditEntry, RENAME_ACTION } from '@/lib/platform/audit';
import type { GameData } from '@/lib/platform/game-data';
import type { Language } from '@/lib/platform/language';
import { beginClosure, endClosure } from '@/lib/platform/outages/store';
import { isBuiltInAdmin } from '@/lib/platform/players/admin-name';
import type { Player } from '@/lib/platform/players/contract';
import { planRename } from '@/lib/platform/players/names';
import { listRuns, removeRun, resetRuns } from '@/lib/platform/runs/data';
import { deleteSaves } from '@/lib/platform/saves/rows';
import { DAY, dayOf } from '@/lib/platform/time';
import { adminRefusals } from '../refusals';

// What an admin can do, each with the words for the audit log.

const LONGEST_BAN = 36_525 * DAY;

export interface Measure extends AuditEntry {
  readonly statements: readonly Statement[];
}

type Plan = Measure | Refusal;

export function resetGame({ id }: Player, game: GameData): Plan {
  const { name, title } = game;
  const { resets, resetCount } = players;
  const risen = sql`${resets} || jsonb_build_object(${name}::text, coalesce((${resets} ->> ${name})::int, 0) + 1)`;
  return {
    action: 'player.reset',
    summary: { en: `Reset ${title.en}`, de: `${title.de} zurückgesetzt` },
    statements: [
      db()
        .update(players)
        .set({ resets: risen, resetCount: sql`${resetCount} + 1` })
        .where(eq(players.id, id)),
      deleteSaves(id, name),
      ...[achievements, bests].map((table) =>
        db()
          .delete(table)
          .where(and(eq(table.playerId, id), eq(table.game, name))),
      ),
      ...resetRuns(id, name),
      ...game.reset(id),
    ],
  };
}

export async function resetCampaign(
  { id }: Player,
  { campaigns }: GameData,
  campaignId: string,
  language: Language,
): Promise<Plan> {
  const campaign = (await campaigns?.list(language))?.find((each) => each.id === campaignId);
  if (!campaign || !campaigns?.reset) {
    return refusals.not_found;
  }
  return {
    action: 'player.reset',
    summary: {
      en: `Reset the campaign “${campaign.name}”`,
      de: `Kampagne „${campaign.name}“ zurückgesetzt`,
    },
    statements: campaigns.reset(id, campaignId),
  };
}

export async function removeScore(
  { id }: Player,
  game: GameData,
  scoreId: string,
  language: Language,
): Promise<Plan> {
  const { title, scores } = game;
  const { data: runId } = idField.safeParse(scoreId);
  const [run] = runId ? await listRuns(id, game, language, runId) : [];
  const score = run ?? (await scores?.list(id, language))?.find((each) => each.id === scoreId);
  if (!score) {
    return refusals.not_found;
  }
  const what = `${run ? '' : `${score.value} `}(${title[language]}, ${score.name})`;
  return {
    action: 'player.remove-score',
    summary: { en: `Removed the score ${what}`, de: `Wertung ${what} entfernt` },
    statements: run ? removeRun(id, scoreId) : (scores?.remove(id, scoreId) ?? []),
  };
}

export async function rename(
  player: Player,
  name: string,
  games: readonly GameData[],
): Promise<Plan> {
  const statements = await planRename(player, name);
  if (statements instanceof Refusal) {
    return statements;
  }
  return {
    action: RENAME_ACTION,
    summary: {
      en: `Changed the name from “${player.name}” to “${name}”`,
      de: `Namen von „${player.name}“ in „${name}“ geändert`,
    },
    statements: [...statements, ...games.flatMap((game) => game.rename?.(player.id, name) ?? [])],
  };
}

export function ban({ id, isAdmin }: Player, reason: string, until: number): Plan {
  if (isAdmin) {
    return adminRefusals.admin_not_bannable;
  }
  if (until <= Date.now() || until > Date.now() + LONGEST_BAN) {
    return adminRefusals.invalid_expiry;
  }
  const day = dayOf(until);
  return {
    action: 'player.ban',
    summary: { en: `Banned until ${day}: ${reason}`, de: `Gesperrt bis ${day}: ${reason}` },
    statements: [
      guarded(
        db()
          .update(players)
          .set({ bannedUntil: until, banReason: reason })
          .where(and(eq(players.id, id), eq(players.isAdmin, false))),
      ),
    ],
  };
}

const NO_BAN = { bannedUntil: null, banReason: null };

export function unban({ id }: Player): Plan {
  return {
    action: 'player.unban',
    summary: { en: 'Lifted the ban', de: 'Sperre aufgehoben' },
    statements: [db().update(players).set(NO_BAN).where(eq(players.id, id))],
  };
}

export function setRole(player: Player, isAdmin: boolean): Plan {
  if (player.isGuest || isBuiltInAdmin(player)) {
    return player.isGuest ? refusals.needs_account : refusals.built_in_admin;
  }
  return {
    action: isAdmin ? 'player.grant-admin' : 'player.revoke-admin',
    summary: isAdmin
      ? { en: 'Granted the admin role', de: 'Admin-Rolle vergeben' }
      : { en: 'Revoked the admin role', de: 'Admin-Rolle entzogen' },
    statements: [
      db()
        .update(players)
        .set({ isAdmin, ...(isAdmin && NO_BAN) })
        .where(eq(players.id, player.id)),
    ],
  };
}

export async function judge(id: number, verdict: 'upheld' | 'dismissed'): Promise<Plan> {
  const [report] = await db()
    .select({ playerId: reports.playerId, verdict: reports.verdict })
    .from(reports)
    .where(eq(reports.id, id));
  if (!report) {
    return refusals.not_found;
  }
  if (report.verdict) {
    return adminRefusals.report_settled;
  }
  const isOpen = and(eq(reports.id, id), isNull(reports.verdict));
  // A report that has outlived its player was kept only to be judged.
  const settling = report.playerId
    ? db().update(reports).set({ verdict }).where(isOpen)
    : db().delete(reports).where(isOpen);
  const summaries = {
    upheld: { en: `Upheld report ${id}`, de: `Meldung ${id} bestätigt` },
    dismissed: { en: `Dismissed report ${id}`, de: `Meldung ${id} verworfen` },
  };
  return {
    action: `report.${verdict}`,
    summary: summaries[verdict],
    playerId: report.playerId ?? undefined,
    statements: [guarded(settling)],
  };
}

export function close({ name: game, title }: GameData, note: string): Plan {
  return {
    action: 'game.close',
    summary: {
      en: `Closed ${title.en} for maintenance`,
      de: `${title.de} zur Wartung geschlossen`,
    },
    statements: [
      db()
        .insert(closedGames)
        .values({ game, note })
        .onConflictDoUpdate({ target: closedGames.game, set: { note } }),
      beginClosure(game),
    ],
  };
}

export function reopen({ name, title }: GameData): Plan {
  return {
    action: 'game.open',
    summary: { en: `Opened ${title.en} again`, de: `${title.de} wieder geöffnet` },
    statements: [db().delete(closedGames).where(eq(closedGames.game, name)), endClosure(name)],
  };
}
