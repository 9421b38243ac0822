import { and, desc, eq, isNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { challenges, levelProgress } from '@/db/schema/match3';
import type { GameHooks } from '@/lib/platform/game-hooks';
import { addresses } from '../addresses';

export const match3Hooks: GameHooks = {
  name: 'match3',

  findResumable: (playerId) => [
    db()
      .select({ href: sql<string>`${addresses.current}::text`, rank: levelProgress.lastOpenedAt })
      .from(levelProgress)
      .where(eq(levelProgress.playerId, playerId))
      .orderBy(desc(levelProgress.lastOpenedAt))
      .limit(1),
  ],

  /** Whoever has a shared challenge's link may take part. A daily one has no channel. */
  async grantChannels(caller, id) {
    const [[challenge]] = await caller.read(
      db()
        .select({ id: challenges.id })
        .from(challenges)
        .where(and(eq(challenges.id, id), isNull(challenges.day))),
    );
    return challenge && { events: ['subscribe', 'presence'] };
  },
};
