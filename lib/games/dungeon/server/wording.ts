import type { Outcome } from '@/lib/engine/outcome';
import type { Language } from '@/lib/platform/language';
import de from '../messages/de.json';
import en from '../messages/en.json';
import { DAILY_BOSS_DEPTH, DAILY_WON } from '../rules/depth';

export function describeDaily({ score, figures }: Outcome, language: Language): string {
  const { reached } = { de, en }[language].daily;
  const { depth = 1 } = figures;
  const place =
    { [DAILY_BOSS_DEPTH]: reached.boss, [DAILY_WON]: reached.won }[depth] ??
    `${reached.floor} ${depth}`;
  return `${place} · ${score.toLocaleString(language)}`;
}
