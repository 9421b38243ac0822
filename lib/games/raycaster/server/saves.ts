import type { DescribedFormat } from '@/lib/platform/game-data';
import type { Language } from '@/lib/platform/language';
import { themeOf } from '../content/campaign';
import de from '../messages/de.json';
import en from '../messages/en.json';
import { progressOf } from '../progress';
import { OWN_SLOTS, type SavedGame, saveFormat } from '../save-format';

export function formatOf(slot: string): DescribedFormat<SavedGame> | undefined {
  return OWN_SLOTS.test(slot) ? { ...saveFormat(slot), describe } : undefined;
}

function describe({ name, state }: SavedGame, language: Language): string {
  const { levels, difficulties } = { de, en }[language];
  const health = Math.ceil(state.player.health);
  const score = state.player.score.toLocaleString(language);
  const { map, kills, time } = progressOf(state);
  const standing = {
    en: `map ${map} · kills ${kills} · played ${time} · health ${health} · score ${score}`,
    de: `Karte ${map} · besiegt ${kills} · Spielzeit ${time} · Leben ${health} · Punkte ${score}`,
  };
  const level = `Level ${state.level + 1}: ${levels[themeOf(state.level)].name}`;
  return [name, level, difficulties[state.difficulty], standing[language]]
    .filter(Boolean)
    .join(' · ');
}
