import type { Series } from '../../rules/series';
import type { Values } from '../../rules/values';
import type { Look } from '../analysis/looks';

/** What a page can ask its worker, and the answers. */
export interface Exchanges {
  move: { question: { series: Series }; answer: number | null };
  /** Null if the position needs the book, and that could not be loaded. */
  values: { question: Look; answer: Values | null };
}

export type Kind = keyof Exchanges;

export type Question = {
  [Each in Kind]: { id: number; kind: Each } & Exchanges[Each]['question'];
}[Kind];

export interface Answer {
  readonly id: number;
  readonly answer: Exchanges[Kind]['answer'];
}
