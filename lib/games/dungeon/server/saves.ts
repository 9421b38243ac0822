import type { DescribedFormat } from '@/lib/platform/game-data';
import type { Language } from '@/lib/platform/language';
import { type CoopSave, coopSaveFormat } from '../coop/coop-save';
import de from '../messages/de.json';
import en from '../messages/en.json';
import type { Run } from '../rules/state';
import { TICKS_PER_SECOND } from '../rules/time';
import { type SoloSave, soloSave } from '../solo-save';

const COOP_PREFIX = coopSaveFormat('').slot;

export function formatOf(slot: string): DescribedFormat<SoloSave | CoopSave> | undefined {
  const format = slot.startsWith(COOP_PREFIX)
    ? coopSaveFormat(slot.slice(COOP_PREFIX.length))
    : soloSave;
  return format.slot === slot
    ? { ...format, describe: ({ run }, language) => describeRun(run, language) }
    : undefined;
}

function describeRun(run: Run | null, language: Language): string {
  if (!run) {
    return { en: 'No run in progress', de: 'Kein laufender Abstieg' }[language];
  }
  const { depth } = run;
  const difficulty = { de, en }[language].difficulties[run.difficulty].name;
  const { health = 0, kills = 0 } = run.heroes[0] ?? {};
  const minutes = Math.ceil(run.tick / TICKS_PER_SECOND / 60);
  return {
    en: `${depth ? `Floor ${depth}` : 'Camp'} · ${difficulty} · health ${Math.ceil(health)} · slain ${kills} · ${minutes} min`,
    de: `${depth ? `Ebene ${depth}` : 'Lager'} · ${difficulty} · Leben ${Math.ceil(health)} · besiegt ${kills} · ${minutes} Min.`,
  }[language];
}
