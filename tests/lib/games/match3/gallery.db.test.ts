import { beforeEach, expect, test } from 'vitest';
import { playByBot } from '@/lib/games/match3/rules/bot';
import { DAY, SECOND } from '@/lib/platform/time';
import { admin, guest, outcomesOf, serveSite, skipTime, times } from '../../../support/site';
import { API, read, sql, start } from './calls';
import { quickPlan } from './plans';

serveSite();
beforeEach(() => sql('delete from match3.match3_challenges'));

async function share(author, name, isListed = true) {
  skipTime(SECOND);
  const plan = quickPlan(name);
  const { moves } = playByBot(plan, 1);
  const { id } = (await author.post(`${API}/own-levels`, { plan, theme: 'grove', seed: 1, moves }))
    .body;
  const level = {
    id,
    list: (value, as = author) => as.post(`${API}/own-levels/${id}/listing`, { isListed: value }),
    like: (player, isLiked = true) => player.post(`${API}/own-levels/${id}/like`, { isLiked }),
    play: async (player, wins) =>
      (await start(player, `/challenges/${id}`)).handIn(wins ? undefined : []),
  };
  await (isListed && level.list(true));
  return level;
}

const namesFor = async (player, query = '') =>
  (await read(player, `/gallery${query}`)).levels.map(({ stage }) => stage.name.en);

test('only its author lists a level, and can take it out again', async () => {
  const [author, other] = await times(2, () => guest());
  const level = await share(author, 'Quiet', false);
  expect([(await level.list(true, other)).outcome, await namesFor(other)]).toEqual([
    '404 not_found',
    [],
  ]);
  await level.list(true);
  expect((await read(other, '/gallery')).levels).toMatchObject([
    { id: level.id, author: author.player.name },
  ]);
  await level.list(false);
  expect(await namesFor(other)).toEqual([]);
});

test('it sorts by age, likes and the win rate of first attempts, without the author’s', async () => {
  const [author, ada, bo] = await times(3, () => guest());
  const [easy, hard, even] = [
    await share(author, 'Easy'),
    await share(author, 'Hard'),
    await share(author, 'Even'),
  ];
  await share(author, 'Unplayed');
  for (const [level, player, wins] of [
    [easy, ada, true],
    [hard, ada, false],
    [hard, ada, true],
    [hard, author, true],
    [even, ada, true],
    [even, bo, false],
  ]) {
    await level.play(player, wins);
  }
  expect(outcomesOf([await hard.like(bo), await hard.like(author)])).toEqual(
    Array(2).fill('403 not_played'),
  );
  await times(3, () => hard.like(ada));
  await easy.like(ada);
  await easy.like(ada, false);

  const orders = ['new', 'liked', 'easiest', 'hardest'].map((order) =>
    namesFor(bo, `?order=${order}`),
  );
  expect((await Promise.all(orders)).map(String)).toEqual([
    'Unplayed,Even,Hard,Easy',
    'Hard,Even,Easy,Unplayed',
    'Easy,Even,Hard,Unplayed',
    'Hard,Even,Easy,Unplayed',
  ]);
  expect(await read(ada, `/challenges/${hard.id}`)).toMatchObject({
    likes: 1,
    isLiked: true,
    isListed: true,
  });
});

test('a level leaves it when it is taken down or withdrawn, or its author banned or blocked', async () => {
  const [boss, viewer, ...authors] = [await admin(), ...(await times(6, () => guest()))];
  const levels = [];
  for (const [index, author] of authors.entries()) {
    levels.push(await share(author, `Level ${index}`));
  }
  const replies = [
    await boss.post(`/api/admin/match3/own-levels/${levels[0].id}/take-down`),
    await authors[1].send('DELETE', `${API}/own-levels/${levels[1].id}`),
    await boss.post(`/api/admin/players/${authors[2].player.id}/ban`, {
      until: Date.now() + DAY,
      reason: 'Rude',
    }),
    await viewer.post(`/api/friends/${authors[3].player.id}/block`),
  ];
  expect([outcomesOf(replies), await namesFor(viewer)]).toEqual([
    Array(4).fill('200'),
    ['Level 4'],
  ]);
  expect((await levels[0].list(true)).outcome).toBe('404 not_found');
});

test('it comes in pages of twelve', async () => {
  const author = await guest();
  for (let number = 0; number < 13; number++) {
    await share(author, `Level ${number}`);
  }
  expect([(await read(author, '/gallery')).hasMore, await namesFor(author, '?page=2')]).toEqual([
    true,
    ['Level 0'],
  ]);
});
