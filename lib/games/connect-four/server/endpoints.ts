import { implement } from '@/lib/platform/api/app';
import { Refusal } from '@/lib/platform/api/refusal';
import { drawCode } from '@/lib/platform/join-codes';
import { connectFourRoutes } from '../contract';
import { claimAbsence, withdrawClaim } from '../rules/absence';
import { callOff, declineDraw, offerDraw, resign } from '../rules/endings';
import { closeLobby, leave, play } from '../rules/match';
import { allowWatching } from '../rules/watching';
import { act, actSeated, forSeated, peekAtMatch, withMatch } from './actions';
import { listArchive, readLadder, sumUp } from './archive';
import { listTournaments } from './arena/list';
import {
  createTournament,
  joinTournament,
  pauseTournament,
  readTournament,
  removeTournament,
  reportTournament,
} from './arena/tournaments';
import { muteAuthor, postMessage, readChat, reportMessage } from './chat';
import { giveUpPuzzles, startPuzzles, tryMove } from './daily';
import { rankPlayers } from './leaderboard';
import { describeStanding, listLive } from './live';
import { createGame, describeInvitation, isOwnCode, joinByCode, limitGuesses } from './lobbies';
import { listRivals, listWaiting } from './opponents';
import { cancelSeek, seek } from './pairing';
import { decline, readGame } from './rematches';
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

  closeLobby: (caller, { params }) => actSeated(caller, params.id, closeLobby),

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

  waiting: listWaiting,
  rivals: listRivals,

  tournaments: listTournaments,
  createTournament: (caller, { body }) => createTournament(caller, body),
  tournament: (caller, { params }) => readTournament(caller, params.id),
  joinTournament: (caller, { params }) => joinTournament(caller, params.id),
  pauseTournament: (caller, { params }) => pauseTournament(caller, params.id),
  removeTournament: (caller, { params }) => removeTournament(caller, params.id),
  reportTournament: (caller, { params }) => reportTournament(caller, params.id),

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
  ladder: readLadder,
  archive: (caller, { params, query }) => listArchive(caller, params.id, query),
  statistics: (caller, { params }) => sumUp(caller, params.id),
});
