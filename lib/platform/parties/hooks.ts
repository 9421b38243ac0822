import { and, desc, eq, gt, inArray, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { parties, partyRounds } from '@/db/schema/parties';
import type { RoomHooks } from '../game-hooks';
import { leadsToRoom } from '../join-codes';
import { partyAddresses } from './addresses';
import { countMembers, hasMember, mayWatch, selectPartiesOf, selectPartyIds } from './load';
import { isOpenedBy, membersBehind } from './membership';
import { announce } from './news';
import { MAX_MEMBERS } from './terms';

/** Parties take part in the hub, codes, invitations and channels as a game's rooms do. */
export const partyHooks: RoomHooks = {
  name: 'party',

  findResumable: (playerId) => [
    db()
      .select({ href: sql`${parties.code}`.mapWith(partyAddresses.party), rank: parties.createdAt })
      .from(parties)
      .where(
        and(
          inArray(parties.id, selectPartiesOf(playerId)),
          and(gt(parties.expiresAt, Date.now()), eq(parties.isOver, false)),
        ),
      )
      .orderBy(desc(parties.createdAt))
      .limit(1),
  ],

  invites: {
    prefix: partyAddresses.party(''),
    isOpen(code) {
      const hasRoom = sql`${countMembers(parties.id)} < ${MAX_MEMBERS}`;
      return leadsToRoom('party', code, parties.id, and(eq(parties.isLocked, false), hasRoom));
    },
    hostsOf: membersBehind,
    findByCode: (code, playerId) => selectPartyIds(isOpenedBy(code, playerId)),
  },

  async announceBlock(caller, blockedId) {
    const shared = await selectPartyIds(
      and(inArray(parties.id, selectPartiesOf(caller.playerId)), hasMember(blockedId)),
    );
    await Promise.all(shared.map(({ id }) => announce(caller, id)));
  },

  /** A round's id names the channel of its live boards. */
  async grantChannels(caller, id) {
    const ofRound = db()
      .select({ id: partyRounds.partyId })
      .from(partyRounds)
      .where(eq(partyRounds.id, id));
    const [[own], [watched]] = await caller.read(
      selectPartyIds(and(eq(parties.id, id), hasMember(caller.playerId))),
      selectPartyIds(
        and(sql`${parties.id} = coalesce(${ofRound}, ${id})`, mayWatch(caller.playerId)),
      ),
    );
    return watched && { events: own ? ['subscribe', 'presence'] : ['subscribe'] };
  },
};
