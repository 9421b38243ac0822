import { expect, test, vi } from 'vitest';
import { Solver } from '@/lib/games/connect-four/rules/solver/solver';
import { atMost, medianRows } from '@/scripts/bench/row';
import { measureSolver, middleGames } from '@/scripts/connect-four/test-sets';

test('a time is the median of the rounds, and a fault counts in any of them', () => {
  const round = (ms, faults) => [atMost(5, 'time', ms, 'ms'), atMost(0, 'faults', faults, '')];
  expect(medianRows([round(9, 0), round(1, 2), round(4, 0)])).toMatchObject([
    { name: 'time', value: 4, ok: true },
    { name: 'faults', value: 2, ok: false },
  ]);
});

test("the solver's benchmark notices wrong scores without a list of the right ones", () => {
  expect(measureSolver(middleGames(5)).faults).toBe(0);
  vi.spyOn(Solver.prototype, 'score').mockReturnValue(0);
  expect(measureSolver(middleGames(5)).faults).toBeGreaterThan(0);
});
