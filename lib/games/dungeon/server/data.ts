import type { GameData } from '@/lib/platform/game-data';
import { defineGains } from '@/lib/platform/saves/gains';
import { DIFFICULTY_IDS } from '../content/difficulties';
import type { Profile } from '../rules/state';
import { type SoloSave, soloSave } from '../solo-save';
import { dungeonProgress } from './achievements';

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
      return withProfile(
        { ...own, run, records: Object.fromEntries(records) },
        {
          souls: Math.max(0, own.profile.souls + newSouls),
          blueprints: [...new Set([...own.profile.blueprints, ...other.profile.blueprints])],
          extensions: Math.max(own.profile.extensions, other.profile.extensions),
        },
      );
    },

    withRunOf: (own, other) => withProfile({ ...other, records: own.records }, own.profile),
  }),

  merge: () => [],
  export: () => ({}),
  reset: () => [],
};

/** The hero of a run carries the profile too. */
function withProfile(save: SoloSave, profile: Profile): SoloSave {
  const { run } = save;
  return {
    ...save,
    profile,
    run: run && { ...run, heroes: run.heroes.map((hero) => ({ ...hero, profile })) },
  };
}
