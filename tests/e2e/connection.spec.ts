import {
  acceptInvite,
  column,
  controlRelay,
  createGame,
  discs,
  FIRST_WINS,
  play,
  prepareMoves,
  startGame,
  visitors,
} from './support/connect-four';
import { button, expect, lanAddress, open, setHidden, test } from './support/fixtures';

test('an opponent who closes the page loses after a visible countdown of 60 s', async ({
  visitor,
}) => {
  const [ada, bo] = await visitors(visitor, 2);
  await startGame(ada, bo);
  const claim = ada.waitForResponse('**/claim-absence');
  await bo.close();

  const { absence, serverTime } = await (await claim).json();
  expect(absence.deadline - serverTime).toBeGreaterThan(50_000);
  await expect(ada.getByRole('timer')).toHaveText(/^[1-5]\ds$/);
  await expect(ada.getByText('Bo has left the game.')).toBeVisible({ timeout: 120_000 });
  expect(Date.now()).toBeGreaterThanOrEqual(absence.deadline);
  await expect(ada.getByText('You win!')).toBeVisible();
});

test('coming back through the hub stops the countdown', async ({ visitor }) => {
  const [ada, bo] = await visitors(visitor, 2);
  await startGame(ada, bo);
  await open(bo, '/');
  await expect(ada.getByRole('timer')).toBeVisible();

  await bo.getByRole('link', { name: 'Continue' }).click();
  await expect(ada.getByRole('timer')).toBeHidden();
  await play([ada, bo], [3, 3]);
});

test('a restart of the server starts the countdown afresh', async ({ visitor, newServer }) => {
  const server = await newServer().start();
  const baseURL = lanAddress(server);
  const [ada, bo] = await visitors(visitor, 2, { baseURL });
  await startGame(ada, bo);
  await bo.close();
  await expect(ada.getByRole('timer')).toBeVisible();

  await server.stop('SIGKILL');
  const stoppedAt = Date.now();
  const nextClaim = ada.waitForResponse((reply) => reply.url().endsWith('claim-absence'), {
    timeout: 180_000,
  });
  await server.start();
  const game = await (await nextClaim).json();
  expect(game.state).toBe('Running');
  expect(game.absence.deadline).toBeGreaterThan(stoppedAt + 60_000);
});

test('a creator who is still in a messenger is waited for', async ({ visitor }) => {
  const [ada, bo] = await visitors(visitor, 2);
  const relay = await controlRelay(ada);
  const link = await createGame(ada);
  await expect.poll(() => relay.isAttached).toBe(true);
  await setHidden(ada, true);
  await acceptInvite(bo, link);
  // The hidden page has heard of the start, which must not count as having seen it.
  await expect(ada.getByRole('toolbar')).toBeAttached();
  await relay.cut();

  await expect(bo.getByText('Ada has not opened the game yet.')).toBeVisible();
  await expect(bo.getByRole('timer')).toBeHidden();
  relay.isUp = true;
  await setHidden(ada, false);
  await play([ada, bo], [3]);
  await expect(bo.getByText('Ada has not opened the game yet.')).toBeHidden();
});

test('a game survives a reload, a second tab and a dropped network', async ({ visitor }) => {
  const [ada, bo] = await visitors(visitor, 2);
  await startGame(ada, bo);
  await play([ada, bo], [0, 1]);
  await ada.reload();
  await expect(discs(ada)).toHaveCount(2);

  const secondTab = await ada.context().newPage();
  await open(secondTab, ada.url());
  await play([secondTab, bo], [0], 2);
  await expect(discs(ada)).toHaveCount(3);
  await secondTab.close();

  await bo.context().setOffline(true);
  await column(bo, 1).click();
  await expect(bo.getByText('Your move is not saved yet')).toBeVisible();
  await bo.context().setOffline(false);
  await expect(discs(ada)).toHaveCount(4);
  await expect(bo.getByText('No connection')).toBeHidden();

  await bo.context().setOffline(true);
  await button(bo, 'Leave game').click();
  await button(bo, 'Leave').click();
  await expect(bo.getByText('No connection')).toBeVisible();
  await bo.context().setOffline(false);
  await expect(bo.getByText(/No connection|cannot be reached/)).toBeHidden();
});

test('with the relay down, a game and its rematch go on by polling', async ({ visitor }) => {
  const [ada, bo] = await visitors(visitor, 2);
  for (const page of [ada, bo]) {
    await (await controlRelay(page)).cut();
  }
  await acceptInvite(bo, await createGame(ada));
  await expect(ada.getByRole('toolbar')).toBeVisible();
  // Each move waits for a poll, and one in each direction shows as much as seven.
  await prepareMoves([ada, bo], ada.url().split('/').at(-1), FIRST_WINS.slice(0, 5));
  await expect(discs(bo)).toHaveCount(5);
  await play([ada, bo], FIRST_WINS.slice(5), 5);
  await expect(bo.getByText('Live updates are down.')).toBeVisible();

  await button(ada, 'Rematch').click();
  await button(bo, 'Accept').click();
  await expect(discs(ada)).toHaveCount(0);
  await play([bo, ada], [3]);
});

test('a page that missed a move, and then the start of the rematch, catches up on reconnecting', async ({
  visitor,
}) => {
  const [ada, bo] = await visitors(visitor, 2);
  const relay = await controlRelay(ada);
  await startGame(ada, bo, { moves: FIRST_WINS.slice(0, 5) });
  await expect.poll(() => relay.isAttached).toBe(true);

  // Hidden, so that no poll can make up for the event: only the reconnect can.
  await setHidden(ada, true);
  relay.losesEvents = true;
  await play([bo], [1], 5);
  await expect(discs(ada)).toHaveCount(5);
  await relay.cut();
  Object.assign(relay, { isUp: true, losesEvents: false });
  await expect(discs(ada)).toHaveCount(6);
  await setHidden(ada, false);
  await play([ada, bo], [0], 6);

  await button(ada, 'Rematch').click();
  await expect(ada.getByText('Waiting for Bo')).toBeVisible();
  const finishedGame = ada.url();
  await ada.goto('about:blank');
  await button(bo, 'Accept').click();
  await expect(discs(bo)).toHaveCount(0);
  await play([bo], [3]);
  await ada.goto(finishedGame);
  await expect(ada).toHaveURL(bo.url());
  await expect(discs(ada)).toHaveCount(1);
});
