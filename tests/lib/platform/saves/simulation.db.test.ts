import { test, vi } from 'vitest';
import { range } from '@/lib/engine/math';
import { Client, serveSite } from '../../../support/site';
import { simulate } from './simulation';

serveSite();

const site = {
  async send(cookie, ...request) {
    const client = Object.assign(new Client(), { cookie });
    const { status, body } = await client.send(...request);
    return { status, body, cookie: client.cookie === cookie ? undefined : client.cookie };
  },
};

test.each(range(Number(process.env.SIMULATION_SEEDS ?? 3)).map((index) => index + 1))(
  'seed %i of the simulation holds on the real routes',
  async (seed) => {
    vi.stubEnv('RATE_LIMITS', 'off');
    await simulate(seed, site);
  },
);
