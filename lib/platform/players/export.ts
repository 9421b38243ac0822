import { getTableColumns, isNotNull, sql } from 'drizzle-orm';
import { type Cursor, type Listing, listingOf, selectPage } from '@/db/listing';
import { auditEntries, reports } from '@/db/schema/admin';
import { invitations, mutes, stances } from '@/db/schema/friends';
import { activeDays, playEvents, saveChanges, saves } from '@/db/schema/platform';
import { achievements, bests } from '@/db/schema/progress';
import type { Caller } from '../api/caller';
import { streamText, type TextStream } from '../api/text-stream';
import type { Export, GameData } from '../game-data';
import { exportParties } from '../parties/data';
import { exportRuns } from '../runs/data';
import { EXPORT_END } from './export-end';
import { nameOfPlayer } from './name-of-player';

const EXPORT_FORMAT = 1;

/** Everything stored about a player, by section. Secrets and others' ids stay out. */
export function exportSections(id: string, games: readonly GameData[]): Record<string, Export> {
  const { game, quote, note, createdAt, verdict } = reports;
  const invitation = { path: invitations.path, createdAt: invitations.createdAt };

  const site: Export = {
    saves: listingOf(saves.playerId, id, [saves.game, saves.slot], {
      where: isNotNull(saves.data),
      fields: { ...getTableColumns(saves), data: sql`${saves.data}`.mapWith(JSON.parse) },
      // One can have 512 KiB.
      pageRows: 1,
    }),
    saveChanges: listingOf(saveChanges.playerId, id, [
      saveChanges.game,
      saveChanges.slot,
      saveChanges.id,
    ]),
    achievements: listingOf(achievements.playerId, id, [achievements.game, achievements.name]),
    bests: listingOf(bests.playerId, id, [bests.game, bests.name]),
    ...exportRuns(id),
    events: listingOf(playEvents.playerId, id, [playEvents.source, playEvents.id]),
    activeDays: listingOf(activeDays.playerId, id, [activeDays.day, activeDays.game]),
    contacts: listingOf(stances.fromId, id, [stances.toId], {
      fields: {
        name: nameOfPlayer(stances.toId),
        stance: stances.stance,
        createdAt: stances.createdAt,
      },
    }),
    invitations: [
      listingOf(invitations.fromId, id, [invitations.toId], { fields: invitation }),
      listingOf(invitations.toId, id, [invitations.fromId], { fields: invitation }),
    ],
    muted: listingOf(mutes.playerId, id, [mutes.mutedId], {
      fields: { name: nameOfPlayer(mutes.mutedId) },
    }),
    ...exportParties(id),
    reportsFiled: listingOf(reports.reporterId, id, [reports.id], {
      fields: { game, note, createdAt },
    }),
    reportsAboutYou: listingOf(reports.playerId, id, [reports.id], {
      fields: { game, quote, createdAt, verdict },
    }),
    moderation: listingOf(auditEntries.playerId, id, [auditEntries.id], {
      fields: { summary: auditEntries.summary, createdAt: auditEntries.createdAt },
    }),
  };
  return { site, ...Object.fromEntries(games.map((each) => [each.name, each.export(id)])) };
}

export async function streamExport(
  caller: Caller,
  games: readonly GameData[],
): Promise<TextStream> {
  const head = { format: EXPORT_FORMAT, exportedAt: Date.now(), player: await caller.identify() };
  const pieces = writeExport(caller, head, exportSections(caller.playerId, games));
  return streamText(pieces, caller.request.log);
}

/** One row to a line. */
async function* writeExport(caller: Caller, head: object, sections: Record<string, Export>) {
  yield JSON.stringify(head).slice(0, -1);
  for (const [section, lists] of Object.entries(sections)) {
    yield `,\n  ${JSON.stringify(section)}: {`;
    for (const [index, [name, listings]] of Object.entries(lists).entries()) {
      yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify(name)}: [`;
      let separator = '';
      for await (const rows of readPages(caller, [listings].flat())) {
        yield separator + rows.map((row) => `\n      ${JSON.stringify(row)}`).join();
        separator = ',';
      }
      yield separator ? '\n    ]' : ']';
    }
    yield '\n  }';
  }
  yield EXPORT_END;
}

async function* readPages(caller: Caller, listings: readonly Listing[]) {
  for (const listing of listings) {
    let after: Cursor | undefined;
    do {
      // Each read checks the session. A player who is deleted meanwhile would seem to own nothing.
      const [page] = await caller.read(selectPage(listing, after));
      if (page.length > 0) {
        yield page.map(({ row }) => row);
      }
      after = page[listing.pageRows - 1]?.cursor;
    } while (after);
  }
}
