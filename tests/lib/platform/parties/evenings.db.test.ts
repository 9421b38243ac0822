import { expect, test, vi } from 'vitest';
import { range } from '@/lib/engine/math';
import { GAME_NAMES } from '@/lib/platform/game-names';
import { serveSite } from '@/tests/support/site';
import { Evening } from './evening';

serveSite();

const tally = new Map();

test.each(range(100))('evening %i loses no points, seats nobody twice, and ends', async (seed) => {
  vi.stubEnv('RATE_LIMITS', 'off');
  await new Evening(seed, tally).play();
});

test('the evenings had every game and every mishap', () => {
  const mishaps = ['a drop-out', 'a return', 'a leave', 'a deletion', 'a merge', 'a restart'];
  for (const name of [...GAME_NAMES, ...mishaps, 'the others drop out', 'steps', 'placings']) {
    expect(tally.get(name), name).toBeGreaterThanOrEqual(5);
  }
});
