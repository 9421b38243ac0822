import { db } from '@/db/client';
import { campaignFileOf } from '@/lib/games/match3/editor/plans';
import { playByBot } from '@/lib/games/match3/rules/bot';
import { resultOf } from '@/lib/games/match3/rules/game';

export const API = '/api/match3';
export const sql = async (query) => (await db().execute(query)).rows;
export const read = async (player, path, headers) => (await player.get(API + path, headers)).body;

/** Starts an attempt, with the bot's moves for it and what they should give. */
export async function start(player, path, body = {}) {
  const attempt = (await player.post(`${API}${path}/attempts`, body)).body;
  const { game, moves } = playByBot(attempt.stage.level, attempt.seed);
  return {
    ...attempt,
    botMoves: moves,
    expected: resultOf(game),
    handIn: (sent = moves, as = player) =>
      as.post(`${API}${path}/progress`, { attemptId: attempt.attemptId, moves: sent }),
    report: (sent) => player.post(`${API}/attempts/${attempt.attemptId}/moves`, { moves: sent }),
  };
}

export async function win(player, path) {
  return (await (await start(player, path)).handIn()).body;
}

/** An active campaign of these plans, with the path of each level. */
export async function activeCampaign(boss, plans) {
  const file = campaignFileOf({ name: { en: 'Trial' }, theme: 'reef' }, plans);
  const { id } = (
    await boss.post('/api/admin/match3/campaign-imports', { ...file, confirmsUnbeaten: true })
  ).body;
  const adminPath = `/api/admin/match3/campaigns/${id}`;
  await boss.post(`${adminPath}/status`, { revision: 1, isActive: true });
  const path = `/campaigns/${id}`;
  const { levels } = (await boss.get(adminPath)).body;
  return { id, path, adminPath, paths: levels.map((level) => `${path}/levels/${level.id}`) };
}

export function giveBoosters({ player }, { hammer = 0, shuffle = 0, bomb = 0, moves = 0 }) {
  return sql(
    `insert into match3.match3_boosters values ('${player.id}', ${[hammer, shuffle, bomb, moves]})`,
  );
}
