import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { db } from '@/db/client';
import { playEvents } from '@/db/schema/platform';
import { guest, serveSite, times } from '../../support/site';

serveSite();

const played = { id: 'one', game: 'match3', subject: 'level:1', kind: 'played', durationMs: 4200 };

test("an event sent many times is stored once, marked as the browser's word", async () => {
  const client = await guest();
  await times(3, () =>
    client.post('/api/events', { events: [played, { ...played, source: 'server' }] }),
  );

  const stored = await db()
    .select()
    .from(playEvents)
    .where(eq(playEvents.playerId, client.player.id));
  expect(stored).toMatchObject([{ ...played, source: 'browser' }]);
});

test.each([{ durationMs: -1 }, { durationMs: 1e9 }, { game: 'chess' }, { subject: '=cmd()' }])(
  '%j is refused',
  async (change) => {
    const reply = await (await guest()).post('/api/events', { events: [{ ...played, ...change }] });
    expect(reply.body.error.message).toContain(`events.0.${Object.keys(change)}`);
  },
);
