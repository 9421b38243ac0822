import type { Outcome } from '@/lib/engine/outcome';
import { DAILY_BOSS_DEPTH, DAILY_WON } from './rules/depth';

/** A daily's result, such as "Floor 2 · 1,240". `wordFor` looks into the texts `daily.reached`. */
export function resultText(
  { score, figures: { depth = 1 } }: Outcome,
  language: string,
  wordFor: (place: 'floor' | 'boss' | 'won') => string,
): string {
  const place =
    depth < DAILY_BOSS_DEPTH
      ? `${wordFor('floor')} ${depth}`
      : wordFor(depth === DAILY_WON ? 'won' : 'boss');
  return `${place} · ${score.toLocaleString(language)} ${language === 'de' ? 'Pkt.' : 'pts'}`;
}
