import { and, eq, sql } from 'drizzle-orm';
import { games } from '@/db/schema/connect-four';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { friendsOf } from '@/lib/platform/friends/friends-of';
import { selectPerson } from '@/lib/platform/friends/store';
import { drawCode, hostBehindCode, limitCodeGuesses } from '@/lib/platform/join-codes';
import { connectFourRoutes, matchRefusals, type NewGame, termsRefusals } from '../contract';
import { isClassic } from '../rules/board';
import { isChallenged, join, openLobby, type Seat, tagOf, withSeat } from '../rules/match';
import { RATED_GAMES_A_DAY } from '../rules/rated';
import { act } from './actions';
import { loadByCode } from './load';
import { enterReplayCode, settlePair } from './rematches';
import { nameForSeat, nameOnTerms, recheckHostName } from './seat-names';
import { changeTo, effectsOf } from './store';
import { termsView } from './views';

export function limitGuesses<T>(caller: Caller, code: string, attempt: () => Promise<T>) {
  const hosts = [games.firstPlayerId, games.secondPlayerId].map((seat) =>
    hostBehindCode('connect-four', code, games.id, seat),
  );
  return limitCodeGuesses(caller, attempt, ...hosts);
}

export async function createGame(caller: Caller, wish: NewGame) {
  const { playerName, fieldSize: size, friendId, timeControl = null, daysPerMove = null } = wish;
  const { rated: isRated, open: isOpen } = wish;
  const isPublic = wish.public || isOpen;
  const terms = { isRated, isPublic, isPaired: false, isOpen, timeControl, daysPerMove };
  if (timeControl && daysPerMove) {
    return termsRefusals.two_time_limits;
  }
  if (isOpen && friendId) {
    return termsRefusals.open_to_one;
  }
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
      const seat = friendId && (await reserveFor(caller, friendId));
      if (seat instanceof Refusal) {
        return seat;
      }
      const answer = { gameId: crypto.randomUUID(), gameCode: drawCode() };
      const host = { playerId: caller.playerId, name: own.name };
      const lobby = openLobby(answer.gameId, size, answer.gameCode, host, now, terms);
      const match = seat ? withSeat(lobby, 2, seat) : lobby;
      const alongside = [...own.writes, ...caller.receipt(answer)];
      return { answer, ...effectsOf(caller, [changeTo(match, undefined)], alongside) };
    },
  });
}

async function reserveFor(caller: Caller, friendId: string): Promise<Seat | Refusal> {
  const [friend] = await selectPerson(
    and(eq(players.id, friendId), sql`${players.id} in (${friendsOf(caller.playerId)})`),
  );
  return friend
    ? { playerId: friend.id, name: friend.name, status: 'reserved' }
    : refusals.not_friends;
}

export async function isOwnCode(caller: Caller, code: string): Promise<boolean> {
  const found = await loadByCode(caller, code);
  return found !== undefined && tagOf(found.last.match, caller.playerId) !== null;
}

export async function describeInvitation(caller: Caller, code: string) {
  const stored = (await loadByCode(caller, code))?.last;
  if (!stored) {
    return refusals.unknown_code;
  }
  const { match, stakes } = stored;
  const isSeated = tagOf(match, caller.playerId) !== null;
  const isForTwo = match.replayCode === code || (match.state === 'Lobby' && match.seats[2]);
  if (!isSeated && (isForTwo || match.state !== 'Lobby')) {
    return isForTwo ? refusals.unknown_code : matchRefusals.game_full;
  }
  const isChallenge = isChallenged(match, caller.playerId);
  return {
    hostName: match.seats[1]?.name ?? '',
    fieldSize: match.board.size,
    ...termsView(match.terms),
    overLimit: stakes.ratedToday >= RATED_GAMES_A_DAY,
    gameId: isSeated && !isChallenge ? match.id : null,
    challengeId: isChallenge ? match.id : null,
  };
}

export function joinByCode(caller: Caller, code: string, typed: string | undefined) {
  const { playerId } = caller;
  return transact({
    read: async () => (await loadByCode(caller, code)) ?? refusals.unknown_code,
    settle: (stored, now) => settlePair(caller, stored, now),
    async decide({ last, next }, now) {
      const { match } = last.stored;
      const isReplay = match.replayCode === code;
      const takesSeat =
        isReplay || tagOf(match, playerId) === null || isChallenged(match, playerId);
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
