import { HOUR } from '@/lib/platform/time';
import { editDatabase } from '../../scripts/support/database';
import { callApi } from './support/account';
import { column, FIRST_WINS, play, post, prepareMoves, visitors } from './support/connect-four';
import {
  button,
  expect,
  expectAccessible,
  lanAddress,
  open,
  setHidden,
  test,
} from './support/fixtures';

const CLOCK = new URL('support/shifted-clock.mjs', import.meta.url);
const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];

/** The limit on the first moves is lifted, so that a slow machine makes nobody a no-show. */
const NO_HURRY = [
  `create function relax() returns trigger language plpgsql as $$ begin new.is_paired := false; return new; end $$`,
  'create trigger relax before insert on connect_four.games for each row execute function relax()',
];

const link = (page, name) => page.getByRole('link', { name });

/** Waits until all are at a board, and gives the pages of each game, red first. */
async function boardsOf(pages) {
  const boards = new Map();
  for (const page of pages) {
    await expect(button(page, 'Resign')).toBeVisible();
    const isRed = (await column(page, 0).getAttribute('aria-disabled')) === 'false';
    const others = boards.get(page.url()) ?? [];
    boards.set(page.url(), isRed ? [page, ...others] : [...others, page]);
  }
  return [...boards.values()];
}

test('a tournament of four runs to its podium', async ({ visitor, newServer }) => {
  test.slow();
  const env = { NODE_OPTIONS: `--import=${CLOCK}`, CLOCK_SHIFT_MS: '0' };
  const server = newServer({ env });
  await editDatabase(server, NO_HURRY);
  const baseURL = lanAddress(await server.start());
  const [watcher, ...pages] = await visitors(visitor, 5, { baseURL });
  const [host, ...guests] = pages;
  const nameOf = (page) => NAMES[pages.indexOf(page)];

  await post(host, '/api/account/sign-up', { name: 'Ada', password: 'correct horse' });
  await open(host, '/connect-four/tournaments');
  await link(host, 'New tournament').click();
  await host.getByLabel('Name of the tournament').fill('Friday <night>');
  await host.getByRole('textbox', { name: 'Minutes' }).fill('120');
  await host.getByText('Rapid').click();
  await host.getByRole('radio', { name: 'Now' }).check();
  await button(host, 'Create tournament').click();
  await button(host, 'Join').click();
  await expect(host.getByText('Finding your next opponent')).toBeVisible();
  await expectAccessible(host);
  const path = new URL(host.url()).pathname;

  for (const page of guests) {
    await open(page, path);
    await page.getByLabel('Your name').fill(nameOf(page));
    await button(page, 'Join').click();
  }
  const firstRound = await boardsOf(pages);
  await expect(host.getByText(/^Ends in 1:\d\d:\d\d$/)).toBeVisible();
  await open(watcher, path);
  await expect(link(watcher, /Top board/)).toBeVisible();
  await expectAccessible(watcher);

  // The first two come back by themselves, and wait for new opponents.
  await play(firstRound[0], FIRST_WINS);
  for (const page of firstRound[0]) {
    await expect(page.getByText('Finding your next opponent')).toBeVisible();
  }
  await play(firstRound[1], FIRST_WINS);
  const secondRound = await boardsOf(pages);
  const wins = new Map(pages.map((page) => [page, 0]));
  for (const [red] of [...firstRound, ...secondRound]) {
    wins.set(red, wins.get(red) + 1);
  }
  for (const board of secondRound) {
    expect(board.filter((page) => firstRound[0].includes(page))).toHaveLength(1);
    await Promise.all(board.map((page) => post(page, `/api${path}/pause`)));
    await prepareMoves(board, board[0].url().split('/').at(-1), FIRST_WINS);
  }
  for (const page of pages) {
    await expect(button(page, 'Play on')).toBeVisible();
  }

  await server.stop();
  env.CLOCK_SHIFT_MS = String(2 * HOUR);
  await server.start();
  const steps = watcher.getByRole('region', { name: 'Podium' }).getByRole('listitem');
  const scorers = pages.filter((page) => wins.get(page) > 0);
  await expect(steps).toHaveCount(Math.min(3, scorers.length), { timeout: 60_000 });
  await expect(steps.first()).toContainText(`${2 * Math.max(...wins.values())} points`);
  await expectAccessible(watcher);

  const winnerName = await steps.first().locator('bdi').textContent();
  const winner = pages[NAMES.indexOf(winnerName)];
  expect(wins.get(winner)).toBe(Math.max(...wins.values()));
  await link(winner, 'See your trophy').click();
  await expect(link(winner, /Friday <night>.*Place 1 of 4/)).toBeVisible();
});

test('a challenged friend finds their turn on the hub, and an emote obeys the mute', async ({
  visitor,
}) => {
  const [ada, bo] = await visitors(visitor, 2);
  const players = [];
  for (const page of [ada, bo]) {
    players.push((await post(page, '/api/guest')).player);
  }
  await post(ada, '/api/friends', { id: players[1].id });
  await post(bo, '/api/friends', { id: players[0].id });

  await open(ada, '/profile/friends');
  await expect(ada.getByText('0 : 0')).toBeVisible();
  await link(ada, /^Challenge/).click();
  await ada.getByRole('textbox', { name: 'Columns' }).fill('9');
  await button(ada, 'Send challenge').click();
  await expect(ada.getByText(`waiting for ${players[1].name}`)).toBeVisible();

  await open(bo, '/');
  await expect(bo).toHaveTitle(/^Your turn · /);
  await link(bo, /Your turn/).click();
  await expect(bo.getByText(/9\s×\s6 board.*3 days a move/)).toBeVisible();
  await button(bo, 'Join game').click();
  await play([ada, bo], [4]);
  await expect(bo.getByText(/3 days left|2 days 23 h left/)).toBeVisible();

  await button(ada, 'Cheer').dblclick();
  await button(bo, /^Chat.*Cheer/).click();
  await bo.getByRole('log').locator('summary').click();
  await button(bo, 'Mute').click();
  await button(ada, 'Laugh').click();
  await expect(button(ada, /^Chat.*Laugh/)).toBeVisible();
  await expect(button(bo, /^Unmute/)).toBeVisible();
  await expect(bo.getByRole('log').locator('summary')).toHaveCount(0);
  const gameId = ada.url().split('/').at(-1);
  expect((await callApi(ada, `/api/connect-four/games/${gameId}/chat`)).messages).toHaveLength(2);

  await test.step('a hub in the background learns of the reply', async () => {
    await ada.clock.install();
    await Promise.all([open(ada, '/'), ada.waitForResponse('/api/resume')]);
    await setHidden(ada, true);
    await expect(ada).toHaveTitle('Spielkiste');
    await post(bo, `/api/connect-four/games/${gameId}/drop`, { column: 4, ply: 1 });
    await ada.clock.fastForward('10:00');
    await expect(ada).toHaveTitle(/^Your turn · /);
  });
});
