import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { imul, max, sum } from './math';

/** Four whole numbers that survive JSON, from which a stream goes on where it stood. */
export type RandomState = readonly number[];

export interface Random {
  /** A whole number from `lowest` to `highest`, both included. */
  int(lowest: number, highest: number): number;
  /** A number from `lowest` up to, but not including, `highest`. */
  between(lowest: number, highest: number): number;
  /** True with this probability, from 0 to 1. */
  chance(probability: number): boolean;
  pick<T>(choices: readonly T[]): T;
  /** A choice of twice the weight comes twice as often, and one of weight 0 never. */
  pickWeighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T;
  shuffled<T>(items: readonly T[]): T[];
  state(): RandomState;
}

/**
 * A repeatable stream of random numbers. Streams with different names are independent, so drawing
 * from "confetti" never changes what "bot" gives.
 */
export function createRandom(seed: number, stream: string): Random {
  const generator = xoroshiro128plus(hash(`${seed}:${stream}`));
  // The library seeds without mixing, so the first numbers would still resemble the seed.
  generator.jump();
  return drawFrom(generator);
}

export function resumeRandom(state: RandomState): Random {
  return drawFrom(xoroshiro128plusFromState(state));
}

function drawFrom(generator: ReturnType<typeof xoroshiro128plus>): Random {
  function pickWeighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T {
    const possible = choices.filter((choice) => weightOf(choice) > 0);
    let rest = uniformFloat64(generator) * sum(possible.map(weightOf));
    const index = possible.findIndex((choice) => {
      rest -= weightOf(choice);
      return rest < 0;
    });
    // Rounding can leave a sliver after the last choice; -1 then picks that one.
    return at(possible, index);
  }

  function shuffled<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const other = uniformInt(generator, 0, last);
      [order[last], order[other]] = [order[other] as T, order[last] as T];
    }
    return order;
  }

  return {
    int: (lowest, highest) => uniformInt(generator, lowest, highest),
    between: (lowest, highest) => lowest + uniformFloat64(generator) * (highest - lowest),
    chance: (probability) => uniformFloat64(generator) < probability,
    pick: (choices) => at(choices, uniformInt(generator, 0, max(0, choices.length - 1))),
    pickWeighted,
    shuffled,
    state: () => generator.getState(),
  };
}

function at<T>(choices: readonly T[], index: number): T {
  if (choices.length === 0) {
    throw new Error('There is nothing to pick from.');
  }
  return choices.at(index) as T;
}

/** FNV-1a, 32 bits. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return value;
}
