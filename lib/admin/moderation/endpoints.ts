import { and, eq, isNotNull, isNull, lt } from 'drizzle-orm';
import { auditEntries, reports } from '@/db/schema/admin';
import { players } from '@/db/schema/players';
import { type Endpoint, implement } from '@/lib/platform/api/app';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { writeOnce } from '@/lib/platform/api/write-once';
import { audit } from '@/lib/platform/audit';
import { dataOf, type GameData } from '@/lib/platform/game-data';
import type { Player } from '@/lib/platform/players/contract';
import { moderationRoutes } from './contract';
import {
  ban,
  close,
  judge,
  type Measure,
  removeScore,
  rename,
  reopen,
  resetCampaign,
  resetGame,
  setRole,
  unban,
} from './measures';
import { readPlayerFile, searchPlayers, selectPlayers } from './players';
import { PAGE_SIZE, pageOf, selectAudit, selectReports } from './records';

type Plan = Measure | Refusal | Promise<Measure | Refusal>;

export function moderationEndpoints(games: readonly GameData[]): Endpoint[] {
  function inGame(name: string, plan: (game: GameData) => Plan): Plan {
    const game = dataOf(games, name);
    return game ? plan(game) : refusals.not_found;
  }

  return implement(moderationRoutes, {
    searchPlayers: (caller, { query }) => searchPlayers(caller, query),
    player: (caller, { params }) => readPlayerFile(caller, params.id, games),

    reset: (caller, { params, body }) =>
      actOn(caller, params.id, (player) =>
        inGame(body.game, (game) =>
          body.campaign === undefined
            ? resetGame(player, game)
            : resetCampaign(player, game, body.campaign, caller.request.language),
        ),
      ),
    removeScore: (caller, { params, body }) =>
      actOn(caller, params.id, (player) =>
        inGame(body.game, (game) => removeScore(player, game, body.score, caller.request.language)),
      ),
    rename: (caller, { params, body }) =>
      actOn(caller, params.id, (player) => rename(player, body.name, games)),
    ban: (caller, { params, body }) =>
      actOn(caller, params.id, (player) => ban(player, body.reason, body.until)),
    unban: (caller, { params }) => actOn(caller, params.id, unban),
    setRole: (caller, { params, body }) =>
      actOn(caller, params.id, (player) => setRole(player, body.isAdmin)),

    async reports(caller, { query: { status, cursor } }) {
      const hasStatus = (status === 'open' ? isNull : isNotNull)(reports.verdict);
      const isOlder = cursor ? lt(reports.id, cursor) : undefined;
      const [rows] = await caller.read(selectReports(and(hasStatus, isOlder), PAGE_SIZE + 1));
      return pageOf(rows, ({ id }) => id);
    },
    judge: (caller, { params, body }) => act(caller, () => judge(params.id, body.verdict)),

    close: (caller, { params, body }) =>
      act(caller, () => inGame(params.game, (game) => close(game, body.note))),
    reopen: (caller, { params }) => act(caller, () => inGame(params.game, reopen)),

    async audit(caller, { query: { cursor } }) {
      const isOlder = cursor ? lt(auditEntries.id, cursor) : undefined;
      const [rows] = await caller.read(
        selectAudit(isOlder, PAGE_SIZE + 1, caller.request.language),
      );
      return pageOf(rows, ({ id }) => id);
    },
  });
}

/** Commits a measure together with its audit entry. */
function act(caller: Caller, plan: () => Plan) {
  return writeOnce(caller, async () => {
    const measure = await plan();
    if (measure instanceof Refusal) {
      return measure;
    }
    const { statements, ...entry } = measure;
    return [...statements, audit(caller, entry)];
  });
}

function actOn(caller: Caller, playerId: string, plan: (player: Player) => Plan) {
  return act(caller, async () => {
    const [found] = await selectPlayers(eq(players.id, playerId));
    const measure = found ? await plan(found.player) : refusals.not_found;
    return measure instanceof Refusal ? measure : { ...measure, playerId };
  });
}
