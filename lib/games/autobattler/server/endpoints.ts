import { implement } from '@/lib/platform/api/app';
import type { Caller } from '@/lib/platform/api/caller';
import { type RateLimit, spend } from '@/lib/platform/api/rate-limit';
import { Refusal } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { actionSchema, autobattlerRoutes, gameRefusals } from '../contract';
import { LAST_ROUND } from '../rules/calendar';
import { autoplay, createGame, perform } from '../rules/game';
import type { RuleRefusal } from '../rules/moves';
import type { Difficulty } from '../rules/state';
import { insertGame, listGames, loadGame, updateGame } from './store';
import { dataOf, type Saved, stateOf } from './views';

/** Autoplay is limited by the rounds asked for, each of which costs about 2 ms. */
const PLAYER_ROUNDS: RateLimit = { name: 'autoplay-player', max: 2000, windowSeconds: 60 };
const ADDRESS_ROUNDS: RateLimit = { name: 'autoplay-address', max: 15_000, windowSeconds: 60 };

export const autobattlerEndpoints = implement(autobattlerRoutes, {
  data: async (caller) => dataOf(caller.request.language),

  create: (caller, { body }) => startGame(caller, body.difficulty),

  list: (caller, { query }) => listGames(caller, query.cursor),

  read: (caller, { params }) => readGame(caller, params.game_id),

  async act(caller, { params, body }) {
    const { data: action, error } = actionSchema.safeParse(body);
    if (!action) {
      return gameRefusals.missing_parameter.with({
        action: body.action,
        parameter: String(error.issues[0]?.path[0]),
      });
    }
    return changeGame(caller, params.game_id, body.version, async ({ game }) =>
      perform(game, action),
    );
  },

  autoplay: (caller, { params, body: { version, rounds = LAST_ROUND } }) =>
    changeGame(caller, params.game_id, version, async (saved) => {
      const { game } = saved;
      saved.isAutoplayed = true;
      const cost = Math.min(rounds, LAST_ROUND + 1 - game.round);
      return (await payForRounds(caller, cost)) ?? autoplay(game, rounds);
    }),
});

async function payForRounds({ playerId, request }: Caller, rounds: number) {
  return (
    (await spend([PLAYER_ROUNDS, playerId], request.log, rounds)) ??
    spend([ADDRESS_ROUNDS, request.address], request.log, rounds)
  );
}

async function readGame(caller: Caller, id: string) {
  const saved = await loadGame(caller, id);
  return saved instanceof Refusal ? saved : stateOf(saved, caller.request.language);
}

function startGame(caller: Caller, difficulty: Difficulty) {
  return transact({
    read: () => caller.read(),
    async decide() {
      if (caller.earlier) {
        return { answer: await readGame(caller, String(caller.earlier.result)) };
      }
      const stream = () => [...crypto.getRandomValues(new Int32Array(4))];
      const game = createGame({ seed: { table: stream(), fights: stream() }, difficulty });
      const id = crypto.randomUUID().slice(0, 8);
      const saved = { id, version: 1, difficulty, game, isAutoplayed: false };
      return { answer: stateOf(saved, caller.request.language), writes: insertGame(caller, saved) };
    },
  });
}

/** `change` works in place. After a refusal nothing is stored. */
function changeGame(
  caller: Caller,
  id: string,
  versionRead: number | undefined,
  change: (saved: Saved) => Promise<Refusal | RuleRefusal | undefined>,
) {
  const { language } = caller.request;
  return transact({
    read: () => loadGame(caller, id),
    async decide(saved) {
      if (caller.earlier) {
        return { answer: stateOf(saved, language) };
      }
      if (versionRead !== undefined && versionRead !== saved.version) {
        return gameRefusals.stale_version;
      }
      const refusal = await change(saved);
      if (refusal) {
        return refusal instanceof Refusal ? refusal : gameRefusals[refusal];
      }
      const changed = { ...saved, version: saved.version + 1 };
      return { answer: stateOf(changed, language), writes: updateGame(caller, changed) };
    },
  });
}
