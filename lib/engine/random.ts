import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { imul } from './math';

export interface Random {
  /** A whole number from `lowest` to `highest`, both included. */
  int(lowest: number, highest: number): number;
  /** A number from `lowest` up to, but not including, `highest`. */
  between(lowest: number, highest: number): number;
  pick<T>(choices: readonly T[]): T;
}

/**
 * A repeatable stream of random numbers. Streams with different names are independent, so drawing
 * from "confetti" never changes what "bot" gives.
 */
export function createRandom(seed: number, stream: string): Random {
  const generator = xoroshiro128plus(hash(`${seed}:${stream}`));
  // The library seeds without mixing, so the first numbers would still resemble the seed.
  generator.jump();

  return {
    int: (lowest, highest) => uniformInt(generator, lowest, highest),
    between: (lowest, highest) => lowest + uniformFloat64(generator) * (highest - lowest),
    pick(choices) {
      if (choices.length === 0) {
        throw new Error('There is nothing to pick from.');
      }
      return choices[uniformInt(generator, 0, choices.length - 1)] as (typeof choices)[number];
    },
  };
}

/** FNV-1a, 32 bits. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return value;
}
