import { expect, it } from 'vitest';
import { DAY, dayOf } from '@/lib/platform/time';
import { admin, guest, serveSite, skipTime, times } from '@/tests/support/site';

serveSite();

async function playDaily(client, isFinished = true) {
  const { body } = await client.post('/api/connect-four/runs', {
    course: `daily:${dayOf(Date.now())}`,
  });
  if (isFinished) {
    await client.post(`/api/connect-four/runs/${body.id}/give-up`);
  }
}

it('counts who is back on the next and the seventh day, and who finishes each daily', async () => {
  skipTime(Date.parse('2030-01-01T12:00Z') - Date.now());
  const [ada, bo, cy, late] = await times(4, () => guest());
  await Promise.all([playDaily(ada), playDaily(bo), playDaily(cy, false)]);
  await playDaily(ada);
  skipTime(DAY);
  await Promise.all([ada, bo, late].map((client) => playDaily(client)));
  skipTime(6 * DAY);
  await playDaily(ada);
  skipTime(DAY);

  const { body } = await (await admin()).get('/api/admin/metrics/habits');
  expect(body.cohorts.filter(({ players }) => players > 0)).toEqual([
    { day: '2030-01-02', players: 1, nextDay: 0, seventhDay: null },
    { day: '2030-01-01', players: 3, nextDay: 2, seventhDay: 1 },
  ]);
  expect(body.dailies).toContainEqual({
    day: '2030-01-01',
    game: 'connect-four',
    started: 3,
    finished: 2,
  });
});
