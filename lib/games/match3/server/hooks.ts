import { and, desc, eq, exists, isNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { challenges, levelProgress } from '@/db/schema/match3';
import { mayMeet } from '@/lib/platform/friends/blocks';
import type { GameHooks } from '@/lib/platform/game-hooks';
import { addresses } from '../addresses';
import { match3Rounds } from './races';

const ID_FORM = '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$';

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

  rounds: match3Rounds,

  invites: {
    prefix: addresses.challenge(''),
    // Anything may follow the prefix, and what is no id would fail the cast.
    isOpen: (id) =>
      exists(
        db()
          .select()
          .from(challenges)
          .where(
            and(
              eq(challenges.id, sql`substring(${id} from ${ID_FORM}::text)::uuid`),
              eq(challenges.isTakenDown, false),
            ),
          ),
      ),
  },

  /** Whoever has a shared challenge's link may take part. A daily one has no channel. */
  async grantChannels(caller, id) {
    const [[challenge]] = await caller.read(
      db()
        .select({ id: challenges.id })
        .from(challenges)
        .where(
          and(
            eq(challenges.id, id),
            isNull(challenges.day),
            mayMeet(caller.playerId, challenges.creatorId),
          ),
        ),
    );
    return challenge && { events: ['subscribe', 'presence'] };
  },
};
