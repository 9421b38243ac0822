import { createRandom } from '@/lib/engine/random';

const PHRASES = ['a', 'b', 'c', 'd', 'e', 'f', 'g'] as const;

/** The key of a turn's phrase: in random order per game, and none again before all have had a go. */
export function turnPhrase(gameKey: string, ply: number): (typeof PHRASES)[number] {
  const random = createRandom(0, `phrases:${gameKey}`);
  // Any stride visits every phrase, because their number is prime.
  const index = random.int(0, PHRASES.length - 1) + ply * random.int(1, PHRASES.length - 1);
  return PHRASES[index % PHRASES.length] ?? 'a';
}
