import { clamp } from '@/lib/engine/math';
import { living } from './context';
import type { Pairing, RulesContext, Seat } from './state';

export const RIVALS_REMEMBERED = 4;

/** Pairs the living so that nobody meets a recent rival, as far as that can be done. */
export function drawPairings({ game, random }: RulesContext): Pairing[] {
  const seats = random.shuffled(living(game));
  for (let memory = clamp(seats.length - 2, 0, RIVALS_REMEMBERED); ; memory--) {
    const isFresh = (seat: Seat, rival: Seat) =>
      !seat.recentRivals.slice(0, memory).includes(rival.index);
    const pairings = pairUp(seats, seats, isFresh);
    if (pairings) {
      return pairings;
    }
  }
}

function pairUp(
  [home, ...waiting]: readonly Seat[],
  all: readonly Seat[],
  isFresh: (seat: Seat, rival: Seat) => boolean,
): Pairing[] | undefined {
  if (!home) {
    return [];
  }
  if (waiting.length === 0) {
    const ghost = all.find((seat) => seat !== home && isFresh(home, seat));
    return ghost && [{ home: home.index, away: ghost.index, isGhost: true }];
  }
  for (const away of waiting.filter((seat) => isFresh(home, seat) && isFresh(seat, home))) {
    const others = pairUp(
      waiting.filter((seat) => seat !== away),
      all,
      isFresh,
    );
    if (others) {
      return [{ home: home.index, away: away.index, isGhost: false }, ...others];
    }
  }
  return undefined;
}

/** After a seat has left in mid-round. Only its rival and whoever had a ghost get a new opponent. */
export function mendPairings({ game, random }: RulesContext): Pairing[] {
  const seats = living(game);
  const isIn = (index: number) => seats.some((seat) => seat.index === index);
  const kept = game.pairings.filter(
    ({ home, away, isGhost }) => !isGhost && isIn(home) && isIn(away),
  );
  const unpaired = seats.filter(({ index }) => !rivalOf(kept, index));
  return [...kept, ...(pairUp(unpaired, random.shuffled(seats), () => true) ?? [])];
}

/** Whom this seat meets. To the owner of a ghost's board, that fight is none of theirs. */
export function rivalOf(pairings: readonly Pairing[], seat: number) {
  const pairing = pairings.find(
    ({ home, away, isGhost }) => home === seat || (away === seat && !isGhost),
  );
  return (
    pairing && { seat: pairing.home === seat ? pairing.away : pairing.home, ghost: pairing.isGhost }
  );
}
