import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '@/lib/platform/time';
import {
  admin,
  Client,
  guest,
  restartAfter,
  serveSite,
  skipTime,
  takeDown,
} from '../../support/site';
import { API, running } from '../games/connect-four/table';

const site = serveSite();

const CLOCK = 30 * SECOND;
const CLOSURE = '/api/admin/games/connect-four/closure';

/** It is Ada's turn, and has just begun. The clock stands still unless a test moves it. */
function ratedGame() {
  skipTime(0);
  const timeControl = { initialSeconds: CLOCK / SECOND, incrementSeconds: 0 };
  return running([3, 3], undefined, { rated: true, timeControl });
}

async function whileDown(services, ms, attempt) {
  const [bringBack] = services.map((name) => takeDown(site.urls[name]));
  expect((await attempt()).outcome).toMatch(/^503/);
  skipTime(ms);
  bringBack();
}

async function expectWholeTurn({ ada, read }) {
  expect(await read(ada)).toMatchObject({
    state: 'Running',
    interrupted: true,
    timeLeft: [CLOCK, CLOCK],
    moveDeadline: Date.now() + MINUTE,
  });
}

/** Each one's first disc is free, however late their page came back. Then the clocks count again. */
async function expectFairPlayOn(game) {
  for (const [index, player] of [game.ada, game.bo].entries()) {
    skipTime(CLOCK + SECOND);
    expect((await game.drop(player, 0, 2 + index)).body).toMatchObject({
      interrupted: index === 0,
      timeLeft: [CLOCK, CLOCK],
    });
  }
  skipTime(CLOCK);
  await expectTimeout(game);
}

async function expectTimeout({ bo, read }) {
  expect(await read(bo)).toMatchObject({
    ended: { method: 'Timeout', player: { name: 'Bo' } },
    ratings: [{ change: -162 }, { change: 162 }],
  });
}

describe('a turn begins again', () => {
  test.each([[['sql']], [['sql', 'kv', 'relay']]])('after %j were down for 40 s', async (down) => {
    const game = await ratedGame();
    await whileDown(down, 40 * SECOND, () => game.drop(game.ada, 0, 2));
    await expectWholeTurn(game);
    await expectFairPlayOn(game);
  });

  test('after an outage that left some of its time', async () => {
    const game = await ratedGame();
    await whileDown(['sql'], 20 * SECOND, () => game.drop(game.ada, 0, 2));
    expect((await game.drop(game.ada, 0, 2)).body.timeLeft).toEqual([CLOCK, CLOCK]);
  });

  test('when only another instance saw the failure', async () => {
    const game = await ratedGame();
    const other = await import('@/lib/platform/outages/evidence?another-instance');
    await other.noteOutage(Date.now() + SECOND, () => undefined);
    skipTime(40 * SECOND);
    await expectWholeTurn(game);
  });

  test('after a closure, during which not even an admin who looks on ends the game', async () => {
    const [boss, game] = [await admin(), await ratedGame()];
    await boss.post(CLOSURE, { note: '' });
    skipTime(MINUTE);
    await boss.post(CLOSURE, { note: 'A little longer.' });
    expect((await game.read(boss)).state).toBe('Running');
    skipTime(MINUTE);
    await boss.send('DELETE', CLOSURE);

    expect((await game.ada.get(`${API}/standing`)).body.ratedGameId).toBe(game.id);
    await expectWholeTurn(game);
    await expectFairPlayOn(game);
  });

  test('after the server was away for longer than a game lasts', async () => {
    const game = await ratedGame();
    const unclocked = await running([3]);
    skipTime(3 * DAY);
    await restartAfter(3 * DAY);
    await expectWholeTurn(game);
    expect((await unclocked.drop(unclocked.bo, 3, 1)).outcome).toBe('200');
  });
});

test.each([
  ['the player to move', []],
  ['the other player', [0]],
])(
  'a game is void if %s does not move again after an outage, though their page reads it',
  async (_, columns) => {
    const { ada, bo, act, drop, read } = await ratedGame();
    await whileDown(['sql'], MINUTE, () => drop(ada, 0, 2));
    for (const column of columns) {
      await drop(ada, column, 2);
    }
    const [waiting, away] = columns.length > 0 ? [ada, bo] : [bo, ada];
    await read(away);
    expect((await act(waiting, 'claim-absence')).outcome).toBe('409 opponent_not_arrived');
    skipTime(MINUTE);
    expect(await read(waiting)).toMatchObject({
      ended: { method: 'Timeout', player: null },
      ratings: [{ change: null }, { change: null }],
    });
  },
);

describe('a timeout counts', () => {
  test('whatever the player reports', async () => {
    const game = await ratedGame();
    await game.ada.post('/api/errors', { game: 'connect-four', message: 'database_down' });
    await game.act(game.ada, 'withdraw-claim');
    skipTime(CLOCK);
    await expectTimeout(game);
  });

  test('if the outage came after the deadline, though nobody had looked by then', async () => {
    const game = await ratedGame();
    skipTime(CLOCK);
    await whileDown(['sql'], MINUTE, () => game.drop(game.ada, 0, 2));
    await expectTimeout(game);
  });

  test('if the outage was over before the turn', async () => {
    const client = await guest();
    await whileDown(['sql'], MINUTE, () => client.get('/api/resume'));
    const game = await ratedGame();
    skipTime(CLOCK);
    await expectTimeout(game);
  });

  test('if it was another game that was closed', async () => {
    const [boss, game] = [await admin(), await ratedGame()];
    await boss.post('/api/admin/games/dungeon/closure', { note: '' });
    skipTime(CLOCK);
    await expectTimeout(game);
  });
});

test('an outage voids a claim of absence, also if a watcher is the first to look', async () => {
  const { ada, act, read } = await running([3]);
  const watcher = await guest();
  await act(ada, 'claim-absence');
  await whileDown(['sql'], 61 * SECOND, () => watcher.get('/api/resume'));
  await read(watcher);
  expect(await read(ada)).toMatchObject({ state: 'Running', absence: null });
});

test.each([
  ['sql', 'database'],
  ['kv', 'kv'],
  ['relay', 'realtime'],
])('health names %s while it is down, and status does not', async (service, name) => {
  const ask = (path) => {
    skipTime(SECOND);
    return new Client().get(path);
  };
  const bringBack = takeDown(site.urls[service]);
  expect(await ask('/api/health')).toMatchObject({
    outcome: '503 unhealthy',
    body: { error: { message: `Not working: ${name}.` } },
  });
  expect((await ask('/api/status')).body).toBe('Running');
  bringBack();
  expect((await ask('/api/health')).body).toEqual({ database: 'ok', kv: 'ok', realtime: 'ok' });
});
