import { and, desc, eq, gt, isNull, lt, not, or, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { games, tournaments } from '@/db/schema/connect-four';
import { mayMeet } from '@/lib/platform/friends/blocks';
import type { GameHooks } from '@/lib/platform/game-hooks';
import { isBehindCode, leadsToRoom } from '@/lib/platform/join-codes';
import { selectResumableSave } from '@/lib/platform/saves/resume';
import { addresses } from '../addresses';
import { localSave } from '../local-save';
import { LIFETIME, tagOf } from '../rules/match';
import { isUnfinished } from '../rules/series';
import { maySee } from '../rules/watching';
import { visitMatch } from './actions';
import { finishOverdue, hasEntered } from './arena/list';
import { selectTournament } from './arena/load';
import { loadMatch } from './load';
import { settleOverdue } from './overdue';
import { isOwnSeek } from './pairing';
import { closeRematchWith } from './rematches';
import { connectFourRounds } from './rounds';
import { isOwnTurn, isSeated } from './seats';

export const connectFourHooks: GameHooks = {
  name: 'connect-four',

  findResumable: (playerId) => [
    selectOpenGame(playerId),
    selectOwnTournament(playerId),
    selectResumableSave(playerId, localSave, (series) =>
      isUnfinished(series) ? addresses.localGame : null,
    ),
  ],

  invites: {
    prefix: addresses.invite(''),
    isOpen: (code) => leadsToRoom('connect-four', code, games.id, eq(games.state, 'Lobby')),
    findByCode: (code, playerId) =>
      db()
        .select({ id: games.id })
        .from(games)
        .where(
          isBehindCode('connect-four', code, playerId, {
            id: games.id,
            hostId: games.firstPlayerId,
          }),
        ),
  },

  announceBlock: closeRematchWith,

  rounds: connectFourRounds,

  async settleOverdue(caller) {
    await settleOverdue(caller, isSeated(caller.playerId));
    await finishOverdue(caller, hasEntered(caller.playerId));
  },

  async grantChannels(caller, id) {
    const stored = await loadMatch(caller, id);
    if (!stored) {
      const isKnown = (await isOwnSeek(caller, id)) || (await selectTournament(id)).length > 0;
      return isKnown ? { events: ['subscribe'] } : undefined;
    }
    if (!maySee(stored.match, caller.playerId, stored.isCallerBlocked)) {
      return undefined;
    }
    const tag = tagOf(stored.match, caller.playerId);
    const { absence } = stored.match;
    // Asking for a token answers a claim, but does not count as having seen the game.
    if (tag && absence && absence.claimant !== tag) {
      await visitMatch(caller, id);
    }
    return { events: tag ? ['subscribe', 'presence'] : ['subscribe'] };
  },
};

/**
 * The player's most pressing game or lobby. Rematch offers and rounds have pages of their own, and a
 * game with days per move needs its player only on their turn.
 */
function selectOpenGame(playerId: string) {
  const now = Date.now();
  const isChallenge = and(eq(games.state, 'Lobby'), eq(games.secondPlayerId, playerId));
  const isYourTurn = sql<boolean>`coalesce(${or(isOwnTurn(playerId), isChallenge)}, false)`;
  const isLive = isNull(games.daysPerMove);
  // Such a game would expire a lifetime after its move's deadline.
  const isInTime = or(eq(games.state, 'Lobby'), gt(games.expiresAt, now + LIFETIME));
  return db()
    .select({
      href: sql`${games.id}`.mapWith(addresses.game),
      // An opponent may be waiting, so this outranks any local game.
      rank: games.expiresAt,
      isYourTurn,
    })
    .from(games)
    .where(
      and(
        isSeated(playerId),
        or(eq(games.state, 'Running'), and(eq(games.state, 'Lobby'), isNull(games.previousId))),
        gt(games.expiresAt, now),
        isNull(games.roundId),
        or(isLive, and(isYourTurn, isInTime)),
        or(eq(games.state, 'Running'), mayMeet(playerId, games.firstPlayerId)),
      ),
    )
    .orderBy(
      desc(isYourTurn),
      desc(eq(games.state, 'Running')),
      sql`case when ${not(isLive)} then ${games.expiresAt} end nulls first`,
      desc(games.expiresAt),
    )
    .limit(1);
}

function selectOwnTournament(playerId: string) {
  const now = Date.now();
  return db()
    .select({
      href: sql`${tournaments.id}`.mapWith(addresses.tournament),
      rank: tournaments.endsAt,
    })
    .from(tournaments)
    .where(and(hasEntered(playerId), lt(tournaments.startsAt, now), gt(tournaments.endsAt, now)))
    .limit(1);
}
