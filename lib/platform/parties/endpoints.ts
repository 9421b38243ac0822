import { eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { parties, partyMembers } from '@/db/schema/parties';
import { type Endpoint, implement } from '../api/app';
import { Refusal, refusals } from '../api/refusal';
import type { GameHooks } from '../game-hooks';
import { muteAuthor, postMessage, readChat, reportMessage } from './chat';
import { partyRefusals, partyRoutes } from './contract';
import { readEmote, sendEmote } from './emotes';
import { createParty, isMember, joinParty, leaveParty, lookAtParty, unseat } from './membership';
import { changeAsHost, changeParty, readParty } from './requests';
import { endRound, listOffers, startRound } from './rounds';

const hasValues = (body: object) => Object.keys(body).length > 0;

export function partyEndpoints(games: readonly GameHooks[]): Endpoint[] {
  return implement(partyRoutes, {
    create: (caller, { body }) => createParty(caller, body.game),
    offers: (caller) => listOffers(caller, games),
    look: (caller, { params }) => lookAtParty(caller, params.code),

    async join(caller, { body }) {
      const id = await joinParty(caller, body.code);
      return id instanceof Refusal ? id : readParty({ caller, games, id });
    },

    read: (caller, { params: { id } }) => readParty({ caller, games, id }),
    screen: (caller, { params: { id } }) => readParty({ caller, games, id, isScreen: true }),

    setOwn: (caller, { params: { id }, body }) =>
      changeParty({ caller, games, id }, () =>
        hasValues(body)
          ? [db().update(partyMembers).set(body).where(isMember(id, caller.playerId))]
          : [],
      ),

    settings: (caller, { params: { id }, body }) =>
      changeAsHost({ caller, games, id }, ({ members, round, appointedId = caller.playerId }) => {
        if (body.hostId && appointedId !== caller.playerId) {
          return partyRefusals.only_standing_in;
        }
        if (body.hostId && !members.some((member) => member.id === body.hostId)) {
          return refusals.unknown_player;
        }
        if (body.isOver && round?.finishedAt === null) {
          return partyRefusals.round_running;
        }
        return hasValues(body) ? [db().update(parties).set(body).where(eq(parties.id, id))] : [];
      }),

    remove: (caller, { params: { id, playerId } }) =>
      changeAsHost({ caller, games, id }, ({ appointedId }) => {
        if (playerId === caller.playerId) {
          return refusals.not_yourself;
        }
        return playerId === appointedId
          ? partyRefusals.only_standing_in
          : unseat(id, playerId, 'removed');
      }),

    leave: (caller, { params }) => leaveParty(caller, params.id),

    startRound: (caller, { params: { id }, body }) =>
      startRound({ caller, games, id }, body.game, body.options),
    endRound: (caller, { params: { id }, body }) => endRound({ caller, games, id }, body.number),

    emote: (caller, { params, body }) => sendEmote(caller, params.id, body.emote),
    readEmote: (caller, { params }) => readEmote(caller, params.id, params.emoteId),
    readChat: (caller, { params }) => readChat(caller, params.id),
    postMessage: (caller, { params, body }) => postMessage(caller, params.id, body.text),
    muteAuthor: (caller, { params, body }) => muteAuthor(caller, params, body.muted),
    reportMessage: (caller, { params }) => reportMessage(caller, params),
  });
}
