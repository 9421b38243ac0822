import { games } from '@/db/schema/connect-four';
import { implement } from '@/lib/platform/api/app';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { drawCode, hostBehindCode, limitCodeGuesses } from '@/lib/platform/join-codes';
import { connectFourRoutes, matchRefusals, type NewGame, termsRefusals } from '../contract';
import { claimAbsence, withdrawClaim } from '../rules/absence';
import { isClassic } from '../rules/board';
import { callOff, declineDraw, offerDraw, resign } from '../rules/endings';
import { join, leave, openLobby, play, tagOf } from '../rules/match';
import { allowWatching } from '../rules/watching';
import { act, actSeated, forSeated, peekAtMatch, withMatch } from './actions';
import { listArchive, sumUp } from './archive';
import { muteAuthor, postMessage, readChat, reportMessage } from './chat';
import { giveUpPuzzles, startPuzzles, tryMove } from './daily';
import { rankPlayers } from './leaderboard';
import { describeStanding, listLive } from './live';
import { loadByCode } from './load';
import { cancelSeek, seek } from './pairing';
import { decline, enterReplayCode, readGame, settlePair } from './rematches';
import { nameForSeat, nameOnTerms, recheckHostName } from './seat-names';
import { changeTo, effectsOf } from './store';
import { watchByCode } from './watching';

export const connectFourEndpoints = implement(connectFourRoutes, {
  create: (caller, { body }) => createGame(caller, body),

  invitation: (caller, { params }) =>
    limitGuesses(caller, params.code, () => describeInvitation(caller, params.code)),

  watch: (caller, { params }) =>
    limitGuesses(caller, params.code, () => watchByCode(caller, params.code)),

  async join(caller, { body }) {
    const enter = () => joinByCode(caller, body.gameCode, body.playerName);
    const result = await limitGuesses(caller, body.gameCode, enter);
    // The code of one's own game is no guess, so a classmate's typos cannot stop a rematch.
    const isStopped = result instanceof Refusal && result.status === 429;
    return isStopped && (await isOwnCode(caller, body.gameCode)) ? enter() : result;
  },

  read: (caller, { params }) => readGame(caller, params.id),
  peek: (caller, { params }) => peekAtMatch(caller, params.id),

  allowWatching: (caller, { params, body }) =>
    actSeated(caller, params.id, (match, tag) => allowWatching(match, tag, body.allowed)),

  drop: (caller, { params, body }) =>
    actSeated(caller, params.id, (match, tag, now) => play(match, tag, body, drawCode(), now)),

  resign: (caller, { params }) =>
    actSeated(caller, params.id, (match, tag, now) => resign(match, tag, drawCode(), now)),

  offerDraw: (caller, { params }) =>
    actSeated(caller, params.id, (match, tag, now) => offerDraw(match, tag, drawCode(), now)),

  declineDraw: (caller, { params }) => actSeated(caller, params.id, declineDraw),

  leave: (caller, { params }) =>
    withMatch(caller, params.id, async (settled, now) => {
      const { state, previousId } = settled.stored.match;
      const isRematchOffer = state === 'Lobby' && previousId !== null;
      return isRematchOffer
        ? { answer: await decline(caller, previousId, 'next') }
        : act(caller, settled, forSeated(leave), now);
    }),

  callOff: (caller, { params }) => actSeated(caller, params.id, callOff),

  claimAbsence: (caller, { params }) => actSeated(caller, params.id, claimAbsence),

  // Before attending, since the claimant's request would otherwise collect the win.
  withdrawClaim: (caller, { params }) =>
    actSeated(
      caller,
      params.id,
      (match) => match,
      (match, tag) => (caller.earlier ? match : withdrawClaim(match, tag)),
    ),

  declineRematch: (caller, { params }) => decline(caller, params.id, 'last'),

  seek: (caller, { body }) => seek(caller, body.pool),
  cancelSeek,

  readChat: (caller, { params }) => readChat(caller, params.id),
  postMessage: (caller, { params, body }) => postMessage(caller, params.id, body.text),
  muteAuthor: (caller, { params, body }) => muteAuthor(caller, params, body.muted),
  reportMessage: (caller, { params }) => reportMessage(caller, params),

  startRun: (caller, { body }) => startPuzzles(caller, body.course, body.restart),
  guess: (caller, { params, body }) => tryMove(caller, params.id, body),
  giveUpRun: (caller, { params }) => giveUpPuzzles(caller, params.id),

  live: listLive,
  leaderboard: (caller, { query }) => rankPlayers(caller, query.friends === 'true'),
  standing: describeStanding,
  archive: (caller, { params, query }) => listArchive(caller, params.id, query),
  statistics: (caller, { params }) => sumUp(caller, params.id),
});

function limitGuesses<T>(caller: Caller, code: string, attempt: () => Promise<T>) {
  const players = [games.firstPlayerId, games.secondPlayerId].map((seat) =>
    hostBehindCode('connect-four', code, games.id, seat),
  );
  return limitCodeGuesses(caller, attempt, ...players);
}

async function createGame(caller: Caller, wish: NewGame) {
  const { playerName, fieldSize: size, timeControl = null } = wish;
  const terms = { isRated: wish.rated, isPublic: wish.public, isPaired: false, timeControl };
  if (terms.isRated && !(timeControl && isClassic(size))) {
    return termsRefusals.cannot_be_rated;
  }
  return transact({
    read: () => caller.read(),
    async decide(_, now) {
      if (caller.earlier) {
        return { answer: connectFourRoutes.create.answer.parse(caller.earlier.result) };
      }
      const own = await nameOnTerms(caller, playerName, terms);
      if (own instanceof Refusal) {
        return own;
      }
      const answer = { gameId: crypto.randomUUID(), gameCode: drawCode() };
      const host = { playerId: caller.playerId, name: own.name };
      const lobby = openLobby(answer.gameId, size, answer.gameCode, host, now, terms);
      const alongside = [...own.writes, ...caller.receipt(answer)];
      return { answer, ...effectsOf(caller, [changeTo(lobby, undefined)], alongside) };
    },
  });
}

async function isOwnCode(caller: Caller, code: string): Promise<boolean> {
  const found = await loadByCode(caller, code);
  return found !== undefined && tagOf(found.last.match, caller.playerId) !== null;
}

async function describeInvitation(caller: Caller, code: string) {
  const match = (await loadByCode(caller, code))?.last.match;
  const isSeated = match && tagOf(match, caller.playerId) !== null;
  if (!match || (match.replayCode === code && !isSeated)) {
    return refusals.unknown_code;
  }
  if (match.state !== 'Lobby' && !isSeated) {
    return matchRefusals.game_full;
  }
  return {
    hostName: match.seats[1]?.name ?? '',
    fieldSize: match.board.size,
    rated: match.terms.isRated,
    public: match.terms.isPublic,
    timeControl: match.terms.timeControl,
    gameId: isSeated ? match.id : null,
  };
}

function joinByCode(caller: Caller, code: string, typed: string | undefined) {
  const { playerId } = caller;
  return transact({
    read: async () => (await loadByCode(caller, code)) ?? refusals.unknown_code,
    settle: (stored, now) => settlePair(caller, stored, now),
    async decide({ last, next }, now) {
      const { match } = last.stored;
      const isReplay = match.replayCode === code;
      const takesSeat = isReplay || tagOf(match, playerId) === null;
      const own = takesSeat ? await nameForSeat(caller, typed, match) : { name: '', writes: [] };
      if (own instanceof Refusal) {
        return own;
      }
      const { name } = own;
      const lobby = isReplay ? next : last;
      const host = lobby && (await recheckHostName(caller, lobby));
      const decision = isReplay
        ? await enterReplayCode(caller, { last, next: host?.lobby }, name, now)
        : act(caller, host?.lobby ?? last, (match) => join(match, { playerId, name }, now), now);
      if (decision instanceof Refusal || !decision.writes) {
        return decision;
      }
      const writes = [...decision.writes, ...own.writes, ...(host?.writes ?? [])];
      // Not spread, which would take the answer's time before the write.
      return Object.assign(decision, { writes });
    },
  });
}
