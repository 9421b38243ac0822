import type { Size } from '../../rules/board';
import type { Series } from '../../rules/series';
import type { Values } from '../../rules/values';

/** What a page can ask its worker, and the answers. */
export interface Exchanges {
  move: { question: { series: Series }; answer: number | null };
  values: { question: { size: Size; moves: readonly number[]; nodes: number }; answer: Values };
}

export type Kind = keyof Exchanges;

export type Question = {
  [Each in Kind]: { id: number; kind: Each } & Exchanges[Each]['question'];
}[Kind];

export interface Answer {
  readonly id: number;
  readonly answer: Exchanges[Kind]['answer'];
}
