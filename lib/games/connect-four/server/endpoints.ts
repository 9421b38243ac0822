import { implement } from '@/lib/platform/api/app';
import type { Caller } from '@/lib/platform/api/caller';
import { LOST_RACE, retryLostRaces } from '@/lib/platform/api/race';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { drawCode, limitCodeGuesses, targetOfCode } from '@/lib/platform/join-codes';
import { connectFourRoutes, matchRefusals } from '../contract';
import { claimAbsence } from '../rules/absence';
import type { Size } from '../rules/board';
import { join, leave, openLobby, play, tagOf } from '../rules/match';
import { act, forSeated, type Outcome, visitMatch, withMatch } from './actions';
import { decline, enterReplayCode } from './rematches';
import { changeTo, loadWithRematch, saveChanges } from './store';

export const connectFourEndpoints = implement(connectFourRoutes, {
  create: (caller, { body }) =>
    retryLostRaces(() => createGame(caller, body.playerName, body.fieldSize)),

  invitation: (caller, { params }) =>
    limitCodeGuesses(caller, () => describeInvitation(caller, params.code)),

  async join(caller, { body }) {
    const enter = () => retryLostRaces(() => joinByCode(caller, body.gameCode, body.playerName));
    const result = await limitCodeGuesses(caller, enter);
    // The code of one's own game is no guess, so a classmate's typos cannot stop a rematch.
    const isStopped = result instanceof Refusal && result.status === 429;
    return isStopped && (await isOwnCode(caller, body.gameCode)) ? enter() : result;
  },

  read: (caller, { params }) => visitMatch(caller, params.id),

  drop(caller, { params, body }) {
    const move = forSeated((match, tag, now) => play(match, tag, body, drawCode(), now));
    return withMatch(caller, params.id, (stored) => act(caller, stored, move));
  },

  leave: (caller, { params }) =>
    withMatch(caller, params.id, (stored) => {
      const { state, previousId } = stored.match;
      const isRematchOffer = state === 'Lobby' && previousId !== null;
      return isRematchOffer
        ? decline(caller, previousId, 'next')
        : act(caller, stored, forSeated(leave));
    }),

  claimAbsence: (caller, { params }) =>
    withMatch(caller, params.id, (stored) => act(caller, stored, forSeated(claimAbsence))),

  withdrawClaim(caller, { params }) {
    const stay = forSeated((match) => match);
    // As after an outage that ended just now, the claim is void even if its deadline has passed.
    return withMatch(caller, params.id, (stored) =>
      act(caller, stored, stay, caller.earlier ? undefined : Number.POSITIVE_INFINITY),
    );
  },

  declineRematch: (caller, { params }) => retryLostRaces(() => decline(caller, params.id, 'last')),
});

async function createGame(caller: Caller, name: string, size: Size) {
  await caller.read();
  if (caller.earlier) {
    return connectFourRoutes.create.answer.parse(caller.earlier.result);
  }
  const created = { gameId: crypto.randomUUID(), gameCode: drawCode() };
  const lobby = openLobby(
    created.gameId,
    size,
    created.gameCode,
    { playerId: caller.playerId, name },
    Date.now(),
  );
  const isSaved = await saveChanges(caller, [changeTo(lobby, undefined)], caller.receipt(created));
  return isSaved ? created : LOST_RACE;
}

function loadByCode(caller: Caller, code: string) {
  return loadWithRematch(caller, targetOfCode('connect-four', code));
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
    gameId: isSeated ? match.id : null,
  };
}

async function joinByCode(caller: Caller, code: string, name: string): Promise<Outcome> {
  const found = await loadByCode(caller, code);
  if (!found) {
    return refusals.unknown_code;
  }
  if (found.last.match.replayCode === code) {
    return enterReplayCode(caller, found, name);
  }
  return act(caller, found.last, (match, _tag, now) =>
    join(match, { playerId: caller.playerId, name }, now),
  );
}
