import * as z from 'zod/mini';
import { best } from '@/lib/platform/progress/award';
import { defineProgress } from '@/lib/platform/progress/definitions';
import { BLUEPRINT_IDS } from '../content/blueprints';
import { saveSchema, soloSave } from '../solo-save';

/** Leaves out the run, which is most of a save. */
const envelope = z.object({ state: z.pick(saveSchema, { profile: true, records: true }) });

export const dungeonProgress = defineProgress({
  game: 'dungeon',

  bestsInSave(slot, data) {
    const save = slot === soloSave.slot ? envelope.safeParse(data).data?.state : undefined;
    return (
      save && {
        depth: Math.max(0, ...Object.values(save.records)),
        hellishDepth: save.records.hellish ?? 0,
        souls: save.profile.souls,
        blueprints: new Set(save.profile.blueprints).size,
      }
    );
  },

  figures: {
    depth: { label: { en: 'Deepest floor', de: 'Tiefste Ebene' }, value: best('dungeon', 'depth') },
    blueprints: {
      label: { en: 'Blueprints', de: 'Baupläne' },
      value: best('dungeon', 'blueprints'),
      outOf: BLUEPRINT_IDS.length,
    },
    souls: {
      label: { en: 'Most souls held', de: 'Größter Seelenvorrat' },
      value: best('dungeon', 'souls'),
    },
    hellishDepth: { value: best('dungeon', 'hellishDepth') },
  },

  achievements: {
    secondFloor: {
      figure: 'depth',
      target: 2,
      badge: 'flag',
      title: { en: 'Down the Hatch', de: 'Ab durch die Luke' },
      text: { en: 'Reach floor 2.', de: 'Erreiche Ebene 2.' },
    },
    firstBoss: {
      figure: 'depth',
      target: 6,
      badge: 'swords',
      title: { en: 'Gatecrasher', de: 'Türsteher besiegt' },
      text: { en: 'Get past the first boss.', de: 'Komm am ersten Boss vorbei.' },
    },
    bottom: {
      figure: 'depth',
      target: 20,
      badge: 'crown',
      title: { en: 'Rock Bottom', de: 'Ganz unten' },
      text: { en: 'Reach floor 20.', de: 'Erreiche Ebene 20.' },
    },
    hellish: {
      figure: 'hellishDepth',
      target: 6,
      badge: 'flame',
      title: { en: 'Hot Feet', de: 'Heiße Sohlen' },
      text: {
        en: 'Get past the first boss on hellish.',
        de: 'Komm auf Höllisch am ersten Boss vorbei.',
      },
    },
    souls: {
      figure: 'souls',
      target: 500,
      badge: 'coins',
      title: { en: 'Soul Hoarder', de: 'Seelensammler' },
      text: { en: 'Hold 500 souls at once.', de: 'Besitze 500 Seelen auf einmal.' },
    },
    blueprints: {
      figure: 'blueprints',
      target: BLUEPRINT_IDS.length,
      badge: 'book',
      title: { en: 'Master Smith', de: 'Meisterschmied' },
      text: { en: 'Find every blueprint.', de: 'Finde alle Baupläne.' },
    },
  },
});
