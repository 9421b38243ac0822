import { expect, test } from 'vitest';
import { createRandom } from '@/lib/engine/random';
import { CLASSIC_SIZE, turnOf } from '@/lib/games/connect-four/rules/board';
import { flagTime, moveDeadline } from '@/lib/games/connect-four/rules/clocks';
import { callTime } from '@/lib/games/connect-four/rules/endings';
import { lagGain, MAX_GRACE } from '@/lib/games/connect-four/rules/lag';
import { play, startPaired } from '@/lib/games/connect-four/rules/match';
import { FRIENDLY_TERMS, POOLS } from '@/lib/games/connect-four/rules/terms';

/** Fills the board without a line. */
const DRAW = [...'010101101010232323323232454545545454666666'].map(Number);
const PLAYERS = ['a', 'b'].map((name) => ({ playerId: name, name }));

function begin(timeControl) {
  const match = startPaired('id', CLASSIC_SIZE, PLAYERS, { ...FRIENDLY_TERMS, timeControl }, 0);
  return move(move(match, 0, 0), 0, 0);
}

function move(match, elapsed, thinkMs) {
  const ply = match.board.moves.length;
  const now = match.turnStartedAt + elapsed;
  const current = callTime(match, '1', now);
  const wish = { column: DRAW[ply], ply, thinkMs };
  return current.ending ? current : play(current, turnOf(match.board), wish, '1', now);
}

test.each([{ initialSeconds: 11, incrementSeconds: 0 }, ...Object.values(POOLS)])(
  'with %j, half a second of thought costs half a second at 300 ms of round trip',
  (control) => {
    let match = begin(control);
    while (!match.ending) {
      match = move(match, 800, 500);
    }
    const left = 1000 * (control.initialSeconds + 20 * control.incrementSeconds) - 20 * 500;
    expect(match).toMatchObject({ ending: { method: 'Draw' }, timeLeft: { 1: left, 2: left } });
  },
);

test('whatever a player reports, they gain no more than the quota, and never beat the real time', () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = createRandom(seed, 'lag');
    const control = { initialSeconds: random.int(5, 300), incrementSeconds: random.int(0, 5) };
    let match = begin(control);
    let gained = 0;
    for (let turn = 1; !match.ending; turn++) {
      const elapsed = random.int(0, 4000);
      const next = move(match, elapsed, random.pick([0, 0, random.int(0, 9000), undefined]));
      if (next.board !== match.board) {
        const refund =
          next.timeLeft[1] - (match.timeLeft[1] - elapsed + 1000 * control.incrementSeconds);
        gained += refund;
        expect(refund).toBeGreaterThanOrEqual(0);
        expect(refund).toBeLessThanOrEqual(Math.min(elapsed, 7 * lagGain(control)));
        expect(gained).toBeLessThanOrEqual((3 + turn) * lagGain(control));
      }
      match = next.ending ? next : move(next, 0, 0);
    }
  }
});

test('a move on its way holds back the flag, but only for lag', () => {
  const match = begin(POOLS.rapid);
  expect(flagTime(match) - moveDeadline(match)).toBe(MAX_GRACE);
  expect(move(match, 300_200, 299_900).timeLeft[1]).toBe(5100);
  const lost = { method: 'Timeout', winner: 2 };
  expect(move(match, 300_200, 300_000).ending).toEqual(lost);
  expect(move(match, 300_200, undefined).ending).toEqual(lost);
  expect(move(match, 300_000 + MAX_GRACE, 0).ending).toEqual(lost);
});
