import { and, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { achievements } from '@/db/schema/progress';
import { type Endpoint, implement } from '../api/app';
import { dataOf, type GameData } from '../game-data';
import type { GameHooks } from '../game-hooks';
import { describeAchievement, readProgress } from '../progress/read';
import { listSetAside } from '../saves/list-set-aside';
import { profileRoutes } from './contract';

export function profileEndpoints(
  games: readonly GameData[],
  hooks: readonly GameHooks[],
): Endpoint[] {
  return implement(profileRoutes, {
    async profile(caller) {
      const [setAside] = await Promise.all([
        listSetAside(caller, games),
        ...hooks.map((game) => game.settleOverdue?.(caller)),
      ]);
      return {
        games: await readProgress(caller.playerId, games, caller.request.language),
        setAside,
      };
    },

    async news(caller) {
      await caller.identify();
      const unseen = await db()
        .update(achievements)
        .set({ isSeen: true })
        .where(and(eq(achievements.playerId, caller.playerId), eq(achievements.isSeen, false)))
        .returning();
      return {
        achievements: unseen.flatMap(({ game, name }) => {
          const progress = dataOf(games, game)?.progress;
          const achievement = progress?.achievements[name];
          return achievement
            ? describeAchievement(progress.game, name, achievement, caller.request.language)
            : [];
        }),
      };
    },
  });
}
