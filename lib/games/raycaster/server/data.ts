import { eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { listingOf } from '@/db/listing';
import { moveRows } from '@/db/move-rows';
import { mapHistory } from '@/db/schema/raycaster';
import type { GameData } from '@/lib/platform/game-data';
import { subjectOf, THEMES } from '../content/campaign';
import de from '../messages/de.json';
import en from '../messages/en.json';
import { raycasterProgress } from './achievements';
import { formatOf } from './saves';
import { describeRun, nameCourse } from './wording';

export const raycasterData: GameData = {
  name: 'raycaster',
  title: { en: 'Nightkeep', de: 'Nachtfeste' },
  progress: raycasterProgress,
  formatOf,

  merge: (merger) => [moveRows(mapHistory.playerId, merger, [mapHistory.playedAt, 'greatest'])],
  export: (playerId) => ({
    history: listingOf(mapHistory.playerId, playerId, [mapHistory.level, mapHistory.variant]),
  }),
  reset: (playerId) => [db().delete(mapHistory).where(eq(mapHistory.playerId, playerId))],

  runs: { describe: describeRun, nameOf: nameCourse },
  campaigns: {
    async list(language) {
      const { levels } = { de, en }[language];
      const named = THEMES.map((theme, level) => ({
        subject: subjectOf(level),
        name: levels[theme].name,
      }));
      return [{ id: 'main', name: raycasterData.title[language], levels: named }];
    },
  },
};
