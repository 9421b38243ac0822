import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { createScratchDatabase } from '../support/database';
import { callApi } from './support/account';
import * as autobattler from './support/autobattler';
import * as connectFour from './support/connect-four';
import * as dungeon from './support/dungeon';
import { button, expect, lanAddress, open, setHidden, test } from './support/fixtures';
import * as match3 from './support/match3';
import * as raycaster from './support/raycaster';

const LOCAL_ONLY = 'saved in this browser only';

/** Forwards connections to a Postgres server, unless it is cut. */
async function lineTo(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set();
  let isCut = false;
  const server = createServer((socket) => {
    sockets.add(socket);
    pipeline(socket, connect(target), socket, () => sockets.delete(socket));
    if (isCut) {
      socket.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  url.host = `127.0.0.1:${server.address().port}`;

  return {
    url: url.href,
    async cutDuring(steps) {
      isCut = true;
      for (const socket of sockets) {
        socket.destroy();
      }
      await steps();
      isCut = false;
    },
  };
}

if (process.env.TEST_DATABASE_URL) {
  test('without the database each game goes on or waits, says so, and catches up', async ({
    visitor,
    newServer,
  }) => {
    const database = await createScratchDatabase();
    const line = await lineTo(database.url);
    const server = await newServer({ env: { DATABASE_URL: line.url }, startsEmpty: true }).start();
    const options = { ...match3.SMALL, ...match3.CALM, baseURL: lanAddress(server) };
    const page = await visitor(options);
    const saved = async (slot) => (await callApi(page, `/api/saves/${slot}`)).data?.state;

    await test.step('the notices say what cannot be read, and still list what is stored', () =>
      line.cutDuring(async () => {
        for (const path of ['/legal', '/privacy']) {
          await page.goto(path);
          await expect(page.getByText('cannot be read just now')).toBeVisible();
        }
        await expect(page.getByText('spielkiste_session')).toBeVisible();
      }));

    await test.step('local Connect Four goes on', async () => {
      await connectFour.startForTwo(page);
      await line.cutDuring(async () => {
        await connectFour.play([page], [0, 1]);
        // Hiding sends the save now, and not at its next turn.
        await setHidden(page, true);
        await expect(page.getByText(LOCAL_ONLY).first()).toBeVisible();
      });
      await setHidden(page, false);
      await expect.poll(async () => (await saved('connect-four/local'))?.moves).toEqual([0, 1]);
    });

    await test.step('an online game waits', async () => {
      const opponent = await visitor(options);
      await connectFour.startGame(page, opponent);
      await line.cutDuring(async () => {
        await connectFour.column(page, 3).click();
        await expect(page.getByText('Your move is not saved yet')).toBeVisible();
      });
      await expect(connectFour.discs(opponent)).toHaveCount(1);
      await opponent.close();
    });

    await test.step('the auto-battler waits', async () => {
      await autobattler.startGame(page);
      await line.cutDuring(async () => {
        await autobattler.shopCards(page).first().click();
        await expect(page.getByText('not saved yet')).toBeVisible();
      });
      await expect(page.getByRole('log')).toContainText('Bought');
    });

    await test.step('Match-3 finishes its level, and offers practice', async () => {
      const attempt = await match3.winnableAttemptAfter(page, () => page.goto('/match3'));
      await line.cutDuring(async () => {
        await match3.playMoves(page, attempt, ['click']);
        await expect(page.getByRole('dialog')).toContainText('will be sent later');
        await button(page, 'Next level').click();
        await expect(button(page, 'Practise')).toBeVisible();
      });
      await page.reload();
      await expect(page.getByRole('heading', { level: 1 })).toContainText('2 of 30');
    });

    await test.step('the raycaster goes on', async () => {
      await page.setViewportSize(raycaster.SMALL.viewport);
      const { world, along } = raycaster.findCourse();
      await raycaster.importWorld(page, world);
      const hands = raycaster.keyboardHands(page);
      await line.cutDuring(async () => {
        await hands.walk(() => raycaster.expectAt(page, along(-1)));
        await hands.quickSave();
        await raycaster.pause(page);
        await expect(page.getByText(LOCAL_ONLY)).toBeVisible();
      });
      await expect.poll(() => raycaster.storedState(page, 'quick')).toBeDefined();
    });

    await test.step('the dungeon goes on', async () => {
      await open(page, '/dungeon/play');
      await expect(dungeon.health(page)).toBeVisible();
      const start = (await dungeon.saved(page)).run.heroes[0].x;
      await line.cutDuring(async () => {
        await dungeon.walkUntil(page, 'KeyD', ({ x }) => x > start + 0.5);
        await setHidden(page, true);
        await expect(page.getByText(LOCAL_ONLY).first()).toBeVisible();
      });
      await setHidden(page, false);
      await expect
        .poll(async () => (await saved('dungeon/solo'))?.run.heroes[0].x)
        .toBeGreaterThan(start + 0.5);
    });

    await page.close();
    await server.stop();
    await database.drop();
  });
}
