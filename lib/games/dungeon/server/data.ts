import { and, eq, gt, isNotNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { reassignRows } from '@/db/move-rows';
import { rooms } from '@/db/schema/dungeon';
import type { GameData } from '@/lib/platform/game-data';
import { defineGains } from '@/lib/platform/saves/gains';
import { DIFFICULTY_IDS } from '../content/difficulties';
import type { Profile } from '../rules/state';
import { type SoloSave, soloSave } from '../solo-save';
import { dungeonProgress } from './achievements';
import { hasMember } from './rooms';

export const dungeonData: GameData = {
  name: 'dungeon',
  title: { en: 'Soulcellar', de: 'Seelenkeller' },
  progress: dungeonProgress,

  gains: defineGains({
    format: soloSave,

    add(own, other, counted) {
      const newSouls = other.profile.souls - (counted?.profile.souls ?? 0);
      const records = DIFFICULTY_IDS.map((difficulty) => [
        difficulty,
        Math.max(own.records[difficulty] ?? 0, other.records[difficulty] ?? 0),
      ]).filter(([, depth]) => depth);
      const run = own.run ?? (counted ? null : other.run);
      const coopRecord = Math.max(own.coopRecord ?? 0, other.coopRecord ?? 0);
      const booked = addTallies(own.booked, other.booked, counted?.booked);
      return withProfile(
        { ...own, run, coopRecord, booked, records: Object.fromEntries(records) },
        {
          souls: Math.max(0, own.profile.souls + newSouls),
          blueprints: [...new Set([...own.profile.blueprints, ...other.profile.blueprints])],
          extensions: Math.max(own.profile.extensions, other.profile.extensions),
        },
      );
    },

    withRunOf: (own, other) =>
      withProfile({ ...own, run: other.run, difficulty: other.difficulty }, own.profile),
  }),

  merge: (merger) => [
    reassignRows(rooms.hostId, merger),
    reassignRows(rooms.guestId, merger),
    // In a room that the two shared, the second seat is free again.
    db()
      .update(rooms)
      .set({ guestId: null })
      .where(and(eq(rooms.hostId, merger.accountId), eq(rooms.guestId, merger.accountId))),
  ],

  export(playerId) {
    const { id, difficulty, pvp, depth, playedAt } = rooms;
    const role = sql`case when ${rooms.hostId} = ${playerId} then 'host' else 'guest' end`;
    return {
      rooms: db()
        .select({ id, role, difficulty, pvp, depth, playedAt })
        .from(rooms)
        .where(hasMember(playerId)),
    };
  },

  reset: (playerId) => [
    db().delete(rooms).where(eq(rooms.hostId, playerId)),
    db().update(rooms).set({ guestId: null }).where(eq(rooms.guestId, playerId)),
  ],

  countLive: (since) =>
    db().$count(rooms, and(isNotNull(rooms.guestId), gt(rooms.playedAt, since))),
};

type Tallies = NonNullable<SoloSave['booked']>;

/** A room's tally moves along with the souls that it has brought, or they would be booked again. */
function addTallies(own: Tallies = {}, other: Tallies = {}, counted: Tallies = {}): Tallies {
  const added = Object.entries(other).map(([roomId, theirs]) => {
    const mine = own[roomId];
    if (mine?.id !== theirs.id) {
      return [roomId, mine ?? theirs];
    }
    const souls = mine.souls + theirs.souls - (counted[roomId]?.souls ?? 0);
    return [roomId, { ...mine, souls, extensions: Math.max(mine.extensions, theirs.extensions) }];
  });
  return { ...own, ...Object.fromEntries(added) };
}

/** The hero of a run carries the profile too. */
function withProfile(save: SoloSave, profile: Profile): SoloSave {
  const { run } = save;
  return {
    ...save,
    profile,
    run: run && { ...run, heroes: run.heroes.map((hero) => ({ ...hero, profile })) },
  };
}
