import { and, desc, eq, gt, isNull, or, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { games } from '@/db/schema/connect-four';
import type { GameHooks } from '@/lib/platform/game-hooks';
import { isBehindCode, leadsToRoom } from '@/lib/platform/join-codes';
import { selectResumableSave } from '@/lib/platform/saves/resume';
import { addresses } from '../addresses';
import { localSave } from '../local-save';
import { tagOf } from '../rules/match';
import { isUnfinished } from '../rules/series';
import { maySee } from '../rules/watching';
import { visitMatch } from './actions';
import { loadMatch } from './load';
import { settleOverdue } from './overdue';
import { isOwnSeek } from './pairing';
import { closeRematchWith } from './rematches';
import { connectFourRounds } from './rounds';
import { isSeated } from './seats';

export const connectFourHooks: GameHooks = {
  name: 'connect-four',

  findResumable: (playerId) => [
    selectOpenGame(playerId),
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

  settleOverdue: (caller) => settleOverdue(caller, isSeated(caller.playerId)),

  async grantChannels(caller, id) {
    const stored = await loadMatch(caller, id);
    if (!stored) {
      return (await isOwnSeek(caller, id)) ? { events: ['subscribe'] } : undefined;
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

/** The player's latest running game or lobby. Rematch offers and rounds have pages of their own. */
function selectOpenGame(playerId: string) {
  return db()
    .select({
      href: sql`${games.id}`.mapWith(addresses.game),
      // An opponent may be waiting, so this outranks any local game.
      rank: games.expiresAt,
    })
    .from(games)
    .where(
      and(
        or(eq(games.firstPlayerId, playerId), eq(games.secondPlayerId, playerId)),
        or(eq(games.state, 'Running'), and(eq(games.state, 'Lobby'), isNull(games.previousId))),
        gt(games.expiresAt, Date.now()),
        isNull(games.roundId),
      ),
    )
    .orderBy(desc(eq(games.state, 'Running')), desc(games.expiresAt))
    .limit(1);
}
