import { expect, test } from 'vitest';
import { playByBot } from '@/lib/games/match3/rules/bot';
import { sql } from '../lib/platform/playing';
import { guest, serveSite } from '../support/site';

serveSite();

test('an attempt is not judged under other rules than its own, and a result is never judged again', async () => {
  const client = await guest();
  const { levels } = (await client.get('/api/match3/campaigns/1')).body;
  const path = `/api/match3/campaigns/1/levels/${levels[0].id}`;
  const { attemptId, stage, seed } = (await client.post(`${path}/attempts`)).body;
  const handIn = () =>
    client.post(`${path}/progress`, { attemptId, moves: playByBot(stage.level, seed).moves });
  const shiftRules = (by) =>
    sql(`update match3.match3_attempts set rules_version = rules_version + ${by}`);

  await shiftRules(1);
  expect((await handIn()).outcome).toBe('409 other_rules');
  await shiftRules(-1);
  const { status, body } = await handIn();
  expect([status, body.score > 0]).toEqual([200, true]);
  await shiftRules(1);
  expect((await handIn()).body).toEqual(body);
});
