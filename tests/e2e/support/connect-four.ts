import { button, expect, open } from './fixtures';

export { DRAW_4X4, FIRST_WINS } from '../../lib/games/connect-four/boards';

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
export async function createGame(page, size = undefined) {
  await open(page, '/connect-four/online/create');
  await page.getByLabel('Your name').fill('Ada');
  if (size) {
    await page.getByRole('slider', { name: 'Columns' }).fill(String(size.x));
    await page.getByRole('slider', { name: 'Rows' }).fill(String(size.y));
  }
  await button(page, 'Create game').click();
  return page.getByRole('textbox', { name: 'Invite link' }).inputValue();
}

export async function acceptInvite(page, link) {
  await open(page, link);
  await page.getByLabel('Your name').fill('Bo');
  await button(page, 'Join game').click();
  await expect(page.getByRole('toolbar')).toBeVisible();
}

export async function startGame(ada, bo, size = undefined) {
  await acceptInvite(bo, await createGame(ada, size));
  await expect(ada.getByRole('toolbar')).toBeVisible();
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
