import { db } from '@/db/client';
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
