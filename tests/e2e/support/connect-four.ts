import { button, expect, open } from './fixtures';

export { DRAW_4X4, FIRST_WINS } from '../../lib/games/connect-four/boards';

/** For tests in which the picture does not matter: drawing it is most of what they would cost. */
export const PLAIN = { viewport: { width: 360, height: 720 }, reducedMotion: 'reduce' };

export function visitors(visitor, count, options = {}) {
  return Promise.all(Array.from({ length: count }, () => visitor({ ...PLAIN, ...options })));
}

export const column = (page, index) => page.getByRole('toolbar').getByRole('button').nth(index);

export function discs(page) {
  return page.getByRole('cell', { name: /^(red|yellow), / });
}

/** Clicks the columns in turn, each in the page whose move it is, and waits for each disc. */
export async function play(pages, columns, firstPly = 0) {
  for (const [index, each] of columns.entries()) {
    const ply = firstPly + index;
    await column(pages[ply % pages.length], each).click();
    for (const page of pages) {
      await expect(discs(page)).toHaveCount(ply + 1);
    }
  }
}

/** Ada opens a lobby through the form. Gives its invite link. */
export async function createGame(page) {
  await open(page, '/connect-four/online/create');
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Create game').click();
  return page.getByRole('textbox', { name: 'Invite link' }).inputValue();
}

export async function acceptInvite(page, link) {
  await open(page, link);
  await page.getByLabel('Your name').fill('Bo');
  await button(page, 'Join game').click();
  await expect(page.getByRole('toolbar')).toBeVisible();
}

/** Calls a route as the page's player, to prepare what a test is not about. */
export async function post(page, path, body = {}) {
  if (page.url() === 'about:blank') {
    await page.goto('/api/status');
    await post(page, '/api/guest');
  }
  const { ok, answer } = await page.evaluate(
    async ([url, json]) => {
      const response = await fetch(url, { method: 'POST', body: json });
      return { ok: response.ok, answer: await response.json() };
    },
    [path, JSON.stringify(body)],
  );
  expect(ok, JSON.stringify(answer)).toBe(true);
  return answer;
}

export async function prepareMoves(pages, gameId, columns) {
  for (const [ply, each] of columns.entries()) {
    await post(pages[ply % 2], `/api/connect-four/games/${gameId}/drop`, { column: each, ply });
  }
}

/** Ada and Bo have their game open, in which `moves` have been played. Gives its id. */
export async function startGame(ada, bo, { moves = [], ...wish } = {}) {
  const lobby = { playerName: 'Ada', fieldSize: { x: 7, y: 6 }, ...wish };
  const { gameId, gameCode } = await post(ada, '/api/connect-four/games', lobby);
  await post(bo, '/api/connect-four/join', { playerName: 'Bo', gameCode });
  await prepareMoves([ada, bo], gameId, moves);
  for (const page of [ada, bo]) {
    await page.goto(`/connect-four/games/${gameId}`);
  }
  for (const page of [ada, bo]) {
    await expect(page.getByRole('toolbar')).toBeVisible();
  }
  return gameId;
}

/** Puts the page's WebSockets under the test's control. Call it before opening the game. */
export async function controlRelay(page) {
  const sockets = new Set();
  const relay = {
    isUp: true,
    /** While set, the connection stands but events get lost. */
    losesEvents: false,
    isAttached: false,
    async cut() {
      relay.isUp = false;
      await Promise.all([...sockets].map((socket) => socket.close()));
    },
  };

  await page.routeWebSocket(/./, (socket) => {
    if (!relay.isUp) {
      socket.close();
      return;
    }
    const server = socket.connectToServer();
    sockets.add(socket).add(server);
    server.onMessage((frame) => {
      const { action } = JSON.parse(frame);
      relay.isAttached ||= action === 11;
      if (!(relay.losesEvents && action === 15)) {
        socket.send(frame);
      }
    });
  });
  return relay;
}

export async function startForTwo(page) {
  await open(page, '/connect-four/local');
  await page.getByLabel('First player').fill('Ada');
  await page.getByLabel('Second player').fill('Bo');
  await button(page, 'Start game').click();
  await expect(page.getByRole('toolbar')).toBeVisible();
}
