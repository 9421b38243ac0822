import { implement } from '@/lib/platform/api/app';
import type { Caller } from '@/lib/platform/api/caller';
import { type RateLimit, spend } from '@/lib/platform/api/rate-limit';
import { transact } from '@/lib/platform/api/transact';
import type { ModeId } from '../content/modes';
import { actionSchema, autobattlerRoutes, gameRefusals } from '../contract';
import { LAST_ROUND } from '../rules/calendar';
import { createGame } from '../rules/game';
import type { Difficulty } from '../rules/state';
import { giveUpDailyRun, startDailyRun } from './daily';
import { rankPlayers, readStanding, settleRanked } from './ladder';
import { leaveQueue, seek, startRanked } from './ranked-games';
import { listGames } from './results';
import { drawIds, drawKey, occupantAt } from './saved';
import { insertSoloGame, soloGame } from './solo-store';
import { dataOf, stateOf } from './views';
import { settleOverdue, visitGame } from './visits';

/** Any would do. Its crest is the crown. */
const SOLO_SEAT = 0;

/** Autoplay is limited by the rounds asked for, each of which costs about 2 ms. */
const PLAYER_ROUNDS: RateLimit = { name: 'autoplay-player', max: 2000, windowSeconds: 60 };
const ADDRESS_ROUNDS: RateLimit = { name: 'autoplay-address', max: 15_000, windowSeconds: 60 };
/** A round of expert bots costs about as much as this many others. */
const EXPERT_ROUNDS = 40;

export const autobattlerEndpoints = implement(autobattlerRoutes, {
  data: async (caller) => dataOf(caller.request.language),

  create: (caller, { body }) => startGame(caller, body.difficulty, body.mode),

  async list(caller, { query }) {
    await Promise.all([settleOverdue(caller), settleRanked(caller)]);
    return listGames(caller, query.cursor);
  },

  startRun: (caller, { body }) => startDailyRun(caller, body.course, body.restart),
  giveUpRun: (caller, { params }) => giveUpDailyRun(caller, params.id),

  standing: readStanding,
  leaderboard: (caller, { query }) => rankPlayers(caller, query.friends === 'true'),
  startRanked,
  seek,
  leaveQueue,

  read: (caller, { params }) => visitGame(caller, params.game_id),

  async act(caller, { params, body }) {
    const { data: action, error } = actionSchema.safeParse(body);
    if (!action) {
      return gameRefusals.missing_parameter.with({
        action: body.action,
        parameter: String(error.issues[0]?.path[0]),
      });
    }
    return visitGame(caller, params.game_id, { action, version: body.version, round: body.round });
  },

  autoplay: (caller, { params, body: { version, rounds = LAST_ROUND } }) =>
    visitGame(caller, params.game_id, {
      action: { action: 'autoplay', rounds: Math.min(rounds, LAST_ROUND) },
      version,
      pay: ({ game, difficulty }) =>
        payForRounds(
          caller,
          Math.min(rounds, LAST_ROUND + 1 - game.round) *
            (difficulty === 'expert' ? EXPERT_ROUNDS : 1),
        ),
    }),
});

async function payForRounds({ playerId, request }: Caller, rounds: number) {
  return (
    (await spend([PLAYER_ROUNDS, playerId], request.log, rounds)) ??
    spend([ADDRESS_ROUNDS, request.address], request.log, rounds)
  );
}

function startGame(caller: Caller, difficulty: Difficulty, mode: ModeId) {
  const { playerId, request } = caller;
  return transact({
    read: () => caller.read(),
    async decide() {
      if (caller.earlier) {
        return { answer: await visitGame(caller, String(caller.earlier.result)) };
      }
      const game = createGame({
        key: drawKey(),
        mode,
        people: [SOLO_SEAT],
        difficulty,
        skills: { [SOLO_SEAT]: 'hard' },
      });
      const saved = soloGame({ id: drawIds().id, playerId, version: 1, difficulty }, game);
      const own = occupantAt(saved, SOLO_SEAT);
      return {
        answer: stateOf(saved, own, request.language, Date.now()),
        writes: [...insertSoloGame(saved, own, playerId), ...caller.receipt(saved.id)],
      };
    },
  });
}
