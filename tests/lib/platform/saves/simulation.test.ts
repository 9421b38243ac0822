import { expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { ModelSite } from './model-site';
import { simulate } from './simulation';

const FIRST = Number(process.env.SIMULATION_FIRST_SEED ?? 1);
const SEEDS = Number(process.env.SIMULATION_SEEDS ?? 200);
const SEEDS_PER_TEST = 50;

const groups = range(Math.ceil(SEEDS / SEEDS_PER_TEST)).map((index) => {
  const from = FIRST + index * SEEDS_PER_TEST;
  return [from, Math.min(from + SEEDS_PER_TEST, FIRST + SEEDS) - 1];
});

test.each(groups)(
  'seeds %i to %i: nothing is lost or counted twice, and all agree',
  async (from, to) => {
    const totals = {};
    for (let seed = from; seed <= to; seed++) {
      const counts = await simulate(seed, new ModelSite()).catch((error) => {
        throw Object.assign(error, { message: `Seed ${seed}: ${error.message}` });
      });
      for (const [name, count] of Object.entries(counts)) {
        totals[name] = (totals[name] ?? 0) + count;
      }
    }
    // Each kind of trouble has in fact happened.
    const missing = Object.keys(totals).filter((name) => totals[name] === 0);
    expect(to - from + 1 < SEEDS_PER_TEST ? [] : missing).toEqual([]);
  },
);
