// A party's race is a row of challenges. This is what their attempts mean for the player's seat.
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal } from '@/lib/platform/api/refusal';
import type { Effects } from '@/lib/platform/api/transact';
import { type Entry, readEntry, storeReport } from '@/lib/platform/parties/entries';
import { endOf, type Timing } from '@/lib/platform/parties/time-limit';
import { MINUTE } from '@/lib/platform/time';
import type { Stage } from '../content/design';
import { type Game, resultOf } from '../rules/game';
import { boardOf, MINUTES_PER_BOARD, type Racer, withResult } from '../rules/race';

/** A board's id is told only to those who have reached it. */
export interface Race {
  readonly boards: readonly (Pick<Stage, 'theme'> & {
    readonly id: string;
    readonly layout: readonly string[];
    readonly tracks?: readonly string[];
  })[];
}

export type Seat = Entry<Race, Racer>;

export function endOfRace(round: Timing & { readonly plan: Race }): number {
  return endOf(round, round.plan.boards.length * MINUTES_PER_BOARD * MINUTE);
}

/** The caller's seat, if this challenge is the board that they have to play now. */
export async function findSeat(caller: Caller, roundId: string, challengeId: string | null) {
  const seat = await readEntry<Race, Racer>(caller, 'match3', roundId);
  if (seat instanceof Refusal || seat.isFinished || Date.now() >= endOfRace(seat)) {
    return undefined;
  }
  return seat.plan.boards[boardOf(seat.progress)]?.id === challengeId ? seat : undefined;
}

export function bookBoard(caller: Caller, seat: Seat, game: Game, isFinished: boolean): Effects {
  const { score, completed: isWon } = resultOf(game);
  const progress = withResult(seat.progress, { score, isWon, isFinished }, game.board);
  return storeReport(caller, seat, { progress, isDone: isFinished });
}
