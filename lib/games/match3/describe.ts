import type { Language } from '@/lib/platform/language';
import type { Texts } from './content/design';
import type en from './messages/en.json';
import { counterOf, type Objective } from './rules/objectives';

export type ObjectiveWords = typeof en.objective;

const BOUNDS = {
  '>=': 'atLeast',
  '<=': 'atMost',
  '=': 'exactly',
  '>': 'over',
  '<': 'under',
} as const;

/** An objective as a sentence, such as "Collect at most 20 red gems". */
export function describe(objective: Objective, words: ObjectiveWords, language: Language): string {
  const { operator, target, description } = objective;
  const [forOne, forMany = forOne] = words.counters[counterOf(objective)].split('|');
  const amount = words.bounds[BOUNDS[operator]].replace('#', target.toLocaleString(language));
  return description?.[language] || String(target === 1 ? forOne : forMany).replace('#', amount);
}

/** A text that is missing in one language is shown in the other. */
export function textIn(texts: Texts, language: Language): string {
  return texts[language] || texts.en || texts.de;
}
