// Games with days per move. Only a device that has seen one asks for the player's turn by itself, so
// that other open tabs do not keep a serverless database awake.
import { MINUTE } from '../time';
import { storage } from './storage';

const KEY = 'spielkiste.expected-turn';
const CHECK_EVERY = 10 * MINUTE;

const expectedUntil = () => Number(storage.getItem(KEY));

/** Notes that an opponent has until `deadline` to move, if any has. */
export function expectTurn(deadline: number | null): void {
  if (deadline !== null && deadline > expectedUntil()) {
    storage.setItem(KEY, String(deadline));
  }
}

/** Calls `check` now and then while a turn is expected, also in the background. Returns what stops it. */
export function checkForTurn(check: () => void): () => void {
  const timer = setInterval(
    () => Date.now() < expectedUntil() + CHECK_EVERY && check(),
    CHECK_EVERY,
  );
  return () => clearInterval(timer);
}
