import type { Size } from './rules/board';
import type { Mark } from './rules/round/table';

/** One game of a party's round, as the server hands it to the party's page and the big screen. */
export interface RoundBoardData {
  readonly size: Size;
  readonly moves: readonly number[];
  /** Null while the game runs. */
  readonly marks: readonly [Mark, Mark] | null;
}
