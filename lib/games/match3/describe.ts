import type { Language } from '@/lib/platform/language';
import type { Texts } from './content/design';
import type en from './messages/en.json';
import { type Counter, counterOf, type Objective } from './rules/objectives';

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
  const amount = words.bounds[BOUNDS[operator]].replace('#', target.toLocaleString(language));
  if (description?.[language]) {
    return description[language];
  }
  if (objective.type === 'composed') {
    return `${textIn(objective.formula.name, language) || words.composed}: ${amount}`;
  }
  return sentenceFor(counterOf(objective), words, target).replace('#', amount);
}

/** One event of a composed objective, such as "Fire 1 bomb". */
export function describeEvent(event: Counter, words: ObjectiveWords): string {
  return sentenceFor(event, words, 1).replace('#', '1');
}

function sentenceFor(counter: Counter, words: ObjectiveWords, count: number): string {
  const [forOne = '', forMany = forOne] = words.counters[counter].split('|');
  return count === 1 ? forOne : forMany;
}

/** A text that is missing in one language is shown in the other. */
export function textIn(texts: Texts, language: Language): string {
  return texts[language] || texts.en || texts.de;
}
