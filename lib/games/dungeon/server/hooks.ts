import { and, desc, not, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { rooms } from '@/db/schema/dungeon';
import type { GameHooks } from '@/lib/platform/game-hooks';
import { hostBehindCode, isBehindCode, leadsToRoom } from '@/lib/platform/join-codes';
import { selectResumableSave } from '@/lib/platform/saves/resume';
import { addresses } from '../addresses';
import { soloSave } from '../solo-save';
import { isInTeam } from './dives';
import { announceBlock, hasFreeSeat, hasMember, isRunOver, loadRoom } from './rooms';
import { dungeonRounds } from './rounds';

export const dungeonHooks: GameHooks = {
  name: 'dungeon',

  findResumable: (playerId) => [
    selectResumableSave(playerId, soloSave, ({ run }) => (run ? addresses.play : null)),
    db()
      .select({ href: sql`${rooms.id}`.mapWith(addresses.room), rank: rooms.playedAt })
      .from(rooms)
      .where(and(hasMember(playerId), not(hasFreeSeat), not(isRunOver)))
      .orderBy(desc(rooms.playedAt))
      .limit(1),
  ],

  invites: {
    prefix: addresses.invite(''),
    isOpen: (code) => leadsToRoom('dungeon', code, rooms.id, hasFreeSeat),
    hostsOf: (code) => hostBehindCode('dungeon', code, rooms.id, rooms.hostId),
    findByCode: (code, playerId) =>
      db()
        .select({ id: rooms.id })
        .from(rooms)
        .where(isBehindCode('dungeon', code, playerId, rooms)),
  },

  announceBlock,
  rounds: dungeonRounds,

  grantChannels: async (caller, id) =>
    (await loadRoom(caller, id)) || (await isInTeam(caller, id))
      ? { events: ['subscribe'], peers: ['subscribe', 'publish'] }
      : undefined,
};
