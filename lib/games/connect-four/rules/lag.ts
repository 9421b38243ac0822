// A move is charged the time that its player says they thought. The rest of the turn was lag, and is
// given back from a quota, which bounds what a false report can gain.
import { clamp, min } from '@/lib/engine/math';
import type { TimeControl } from './terms';

const MOVES_A_GAME = 20;
const FIRST_GAINS = 3;
const MOST_GAINS = 7;

/** Milliseconds for which a move that may be on its way holds back a loss on time. */
export const MAX_GRACE = 2000;

/** Milliseconds that each move adds to the quota. Even the fastest clock covers a round trip of 300. */
export function lagGain({ initialSeconds, incrementSeconds }: TimeControl): number {
  return clamp(4 * (initialSeconds + MOVES_A_GAME * incrementSeconds) + 150, 350, 1000);
}

/** In milliseconds. A player has no quota until they first report a thinking time. */
export function refundLag(control: TimeControl, quota: number | null, lag: number) {
  const gain = lagGain(control);
  const held = quota ?? FIRST_GAINS * gain;
  const refund = clamp(lag, 0, held);
  return { refund, quota: min(held - refund + gain, MOST_GAINS * gain) };
}
