import { expect, test, vi } from 'vitest';
import { collect } from '../../../support/realtime';
import { guest, serveSite, times } from '../../../support/site';
import { API, read, start } from './calls';

const site = serveSite();

test.each([
  [429, 42917],
  [403, 40111],
])('a result counts and can be read while Ably answers %i with %i', async (statusCode, code) => {
  const [player, rival] = await times(2, () => guest());
  const { id } = (await player.post(`${API}/challenges`, { campaignId: 1, levelId: 1 })).body;
  const realFetch = fetch;
  const refuse = vi.fn(() =>
    Response.json({ error: { statusCode, code } }, { status: statusCode }),
  );
  vi.stubGlobal('fetch', async (url, init) =>
    String(url).startsWith(site.urls.relay) ? refuse() : realFetch(url, init),
  );

  const attempt = await start(player, `/challenges/${id}`);
  expect((await attempt.report(attempt.botMoves.slice(0, 1))).status).toBe(200);
  expect((await attempt.handIn()).body).toEqual(attempt.expected);
  expect(refuse).toHaveBeenCalled();
  expect((await read(rival, `/challenges/${id}`)).entries).toMatchObject([
    { score: attempt.expected.score, isFinished: true },
  ]);
});

test('one whom the creator blocks hears no more scores on the token that they hold', async () => {
  const [player, pest] = await times(2, () => guest());
  const { id } = (await player.post(`${API}/challenges`, { campaignId: 1, levelId: 1 })).body;
  const { token, channel } = (await pest.get(`/api/realtime/token?game=match3&id=${id}`)).body;
  const events = await collect(site.relay.connect({ token }).channels.get(channel));
  const attempt = await start(player, `/challenges/${id}`);
  await attempt.report(attempt.botMoves.slice(0, 1));
  await expect.poll(() => events.at(-1)?.data.moveCount).toBe(1);

  await player.post(`/api/friends/${pest.player.id}/block`);
  await attempt.handIn();
  await expect.poll(() => events.at(-1).name).toBe('Changed');
  expect(events.at(-1).data).toEqual({});
});
