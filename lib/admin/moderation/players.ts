import { and, desc, eq, gt, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { auditEntries, reports } from '@/db/schema/admin';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { idField } from '@/lib/platform/api/fields';
import { refusals } from '@/lib/platform/api/refusal';
import type { GameData } from '@/lib/platform/game-data';
import { playerObject } from '@/lib/platform/players/session';
import { readProgress } from '@/lib/platform/progress/read';
import { listRuns } from '@/lib/platform/runs/data';
import { cleanNote, foldName } from '@/lib/platform/typed-text';
import type { ListedPlayer, PlayerSearch } from './contract';
import { PAGE_SIZE, pageOf, selectAudit, selectReports } from './records';

export function selectPlayers(condition: SQL | undefined) {
  const joined = sql`json_build_object('createdAt', (extract(epoch from created_at) * 1000)::bigint)`;
  const player = sql<ListedPlayer>`${playerObject()}::jsonb || ${joined}::jsonb`;
  return db().select({ player }).from(players).where(condition);
}

export async function searchPlayers(caller: Caller, { q = '', only, cursor }: PlayerSearch) {
  const [time, id] = cursor?.split('_') ?? [];
  const isOlder = id
    ? sql`(${players.createdAt}, ${players.id}) < (${new Date(Number(time)).toISOString()}, ${id})`
    : undefined;
  const filters = { admins: sql`${players.isAdmin}`, banned: gt(players.bannedUntil, Date.now()) };
  const isMatch = matches(cleanNote(q));
  // Given the plain column, Postgres walks all players by age in the hope of early matches.
  const age = isMatch ? sql`${players.createdAt} + interval '0'` : players.createdAt;
  const [rows] = await caller.read(
    selectPlayers(and(isMatch, only && filters[only], isOlder))
      .orderBy(desc(age), desc(players.id))
      .limit(PAGE_SIZE + 1),
  );
  return pageOf(
    rows.map(({ player }) => player),
    (player) => `${player.createdAt}_${player.id}`,
  );
}

/** Breaks the search into words just as the column `search_words` does with names. */
function matches(search: string): SQL | undefined {
  const id = idField.safeParse(search).data;
  if (id) {
    return eq(players.id, id);
  }
  const words = foldName(search)
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('ς', 'σ')
    .split(' ')
    .filter(Boolean);
  const prefixes = words.map((word) => `'${word.replace(/['\\]/g, '\\$&')}':*`);
  return words.length > 0
    ? sql`${players.searchWords} @@ ${prefixes.join(' & ')}::tsquery`
    : undefined;
}

export async function readPlayerFile(caller: Caller, id: string, games: readonly GameData[]) {
  const { language } = caller.request;
  const [[found], reported, audit] = await caller.read(
    selectPlayers(eq(players.id, id)),
    selectReports(eq(reports.playerId, id), PAGE_SIZE),
    selectAudit(eq(auditEntries.playerId, id), PAGE_SIZE, language),
  );
  if (!found) {
    return refusals.not_found;
  }

  async function gather<Row>(list: (game: GameData) => Promise<Row[]> | undefined) {
    const perGame = games.map(async (game) =>
      ((await list(game)) ?? []).map((row) => ({ ...row, game: game.name })),
    );
    return (await Promise.all(perGame)).flat();
  }
  const [progress, campaigns, scores] = await Promise.all([
    readProgress(id, games, language),
    gather((game) => game.campaigns?.reset && game.campaigns.list(language)),
    gather(async (game) => [
      ...(await listRuns(id, game, language)),
      ...((await game.scores?.list(id, language)) ?? []),
    ]),
  ]);
  return {
    ...found,
    games: progress,
    campaigns: campaigns.map(({ levels: _, ...campaign }) => campaign),
    scores,
    reports: reported,
    audit,
  };
}
