// The games of a party's round, and what they mean for its table.
import { otherTag, type Size, type Tag } from '../board';
import { type Entrant, end, type Match, startPaired } from '../match';
import { FRIENDLY_TERMS, type TimeControl } from '../terms';
import type { Mark } from './table';

/** Milliseconds from the end of a pairing's last game to the next pairing. */
export const PAIRING_PAUSE = 4000;

export interface RoundTerms {
  readonly size: Size;
  readonly timeControl: TimeControl;
}

/** Like a paired game, it gives each player a limited time for the first disc, from `startsAt`. */
export function openRoundGame(
  ids: { readonly id: string; readonly roundId: string },
  { size, timeControl }: RoundTerms,
  entrants: readonly [Entrant, Entrant],
  now: number,
  startsAt = now,
): Match {
  const terms = { ...FRIENDLY_TERMS, isPaired: true, timeControl };
  const running = startPaired(ids.id, size, entrants, terms, now);
  return { ...running, roundId: ids.roundId, turnStartedAt: startsAt };
}

/** Whoever is away loses at once. With both away, or the round ending, nobody wins. */
export function closeIfDue(
  match: Match,
  away: readonly Tag[],
  isRoundEnding: boolean,
  now: number,
): Match {
  const [absentee] = away;
  if (match.state !== 'Running' || !(absentee || isRoundEnding)) {
    return match;
  }
  const winner = absentee && away.length === 1 && !isRoundEnding ? otherTag(absentee) : null;
  return end(match, 'PlayerDisconnected', winner, now);
}

/** For tags 1 and 2; null while the game runs. */
export function marksOf({ ending, board }: Match, away: readonly Tag[]): [Mark, Mark] | null {
  function markOf(tag: Tag): Mark {
    if (ending?.method === 'Draw') {
      return 'drawn';
    }
    if (ending?.winner === tag) {
      return 'won';
    }
    if (!ending?.winner && !away.includes(tag)) {
      return 'unfinished';
    }
    return board.moves.length >= tag || ending?.method === 'Resigned' ? 'lost' : 'absent';
  }
  return ending && [markOf(1), markOf(2)];
}
