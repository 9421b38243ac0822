import { eq } from 'drizzle-orm';
import * as z from 'zod/mini';
import { db } from '@/db/client';
import { mapHistory } from '@/db/schema/raycaster';
import { best } from '@/lib/platform/progress/award';
import { defineProgress } from '@/lib/platform/progress/definitions';
import { LEVEL_COUNT, VARIANT_COUNT } from '../content/campaign';
import { Difficulty, WeaponType } from '../content/types';
import { savedGameSchema } from '../save-format';

const MAP_COUNT = LEVEL_COUNT * VARIANT_COUNT;
const WEAPON_COUNT = Object.keys(WeaponType).length;
/** Fewer shots say nothing about aim. */
const MIN_SHOTS = 20;

/** Leaves out the enemies and the explored tiles, which are most of a save. */
const telling = z.pick(savedGameSchema.shape.state, {
  level: true,
  difficulty: true,
  player: true,
  shots: true,
  hits: true,
  outcome: true,
});
const envelope = z.object({
  state: z.object({ state: telling, isImported: savedGameSchema.shape.isImported }),
});

export const raycasterProgress = defineProgress({
  game: 'raycaster',

  bestsInSave(_slot, data) {
    const { state, isImported } = envelope.safeParse(data).data?.state ?? {};
    if (!state || isImported) {
      return undefined;
    }
    const { level, difficulty, player, shots, hits } = state;
    const isWon = state.outcome === 'won';
    return {
      level: level + Number(isWon),
      hardLevel: isWon && difficulty === Difficulty.HARD ? level + 1 : 0,
      score: isWon ? player.score : 0,
      weapons: new Set(player.weapons).size,
      aim: isWon && shots >= MIN_SHOTS ? (100 * hits) / shots : 0,
    };
  },

  figures: {
    level: {
      label: { en: 'Furthest level cleared', de: 'Höchstes geschafftes Level' },
      value: best('raycaster', 'level'),
      outOf: LEVEL_COUNT,
    },
    maps: {
      label: { en: 'Maps seen', de: 'Gesehene Karten' },
      value: (playerId) => db().$count(mapHistory, eq(mapHistory.playerId, playerId)),
      outOf: MAP_COUNT,
    },
    score: {
      label: { en: 'Best score', de: 'Beste Punktzahl' },
      value: best('raycaster', 'score'),
    },
    hardLevel: { value: best('raycaster', 'hardLevel') },
    weapons: { value: best('raycaster', 'weapons') },
    aim: { value: best('raycaster', 'aim') },
  },

  achievements: {
    cells: {
      figure: 'level',
      target: 1,
      badge: 'flag',
      title: { en: 'Out of the Cells', de: 'Raus aus den Zellen' },
      text: { en: 'Clear the first level.', de: 'Schaffe das erste Level.' },
    },
    library: {
      figure: 'level',
      target: 4,
      badge: 'book',
      title: { en: 'Overdue', de: 'Leihfrist überzogen' },
      text: {
        en: 'Clear the library, the fourth level.',
        de: 'Schaffe die Bibliothek, das vierte Level.',
      },
    },
    throne: {
      figure: 'level',
      target: LEVEL_COUNT,
      badge: 'crown',
      title: { en: 'Daybreak', de: 'Morgengrauen' },
      text: { en: 'Clear the last level.', de: 'Schaffe das letzte Level.' },
    },
    hardThrone: {
      figure: 'hardLevel',
      target: LEVEL_COUNT,
      badge: 'skull',
      title: { en: 'The Long Night', de: 'Die lange Nacht' },
      text: { en: 'Clear the last level on hard.', de: 'Schaffe das letzte Level auf Schwer.' },
    },
    arsenal: {
      figure: 'weapons',
      target: WEAPON_COUNT,
      badge: 'swords',
      title: { en: 'Walking Armoury', de: 'Wandelnde Rüstkammer' },
      text: { en: 'Carry all nine weapons.', de: 'Trage alle neun Waffen.' },
    },
    aim: {
      figure: 'aim',
      target: 80,
      badge: 'target',
      title: { en: 'Steady Hand', de: 'Ruhige Hand' },
      text: {
        en: 'Clear a level with 20 shots or more, 80% of them hits.',
        de: 'Schaffe ein Level mit mindestens 20 Schüssen und 80 % Treffern.',
      },
    },
    maps: {
      figure: 'maps',
      target: MAP_COUNT,
      badge: 'map',
      title: { en: 'Cartographer', de: 'Kartograf' },
      text: { en: 'Enter all 35 maps.', de: 'Betritt alle 35 Karten.' },
    },
  },
});
