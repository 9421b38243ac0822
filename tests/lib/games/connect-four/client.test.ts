import { describe, expect, test, vi } from 'vitest';
import { range } from '@/lib/engine/math';
import { columnAt, layOut } from '@/lib/games/connect-four/client/board/layout';
import { Scene } from '@/lib/games/connect-four/client/board/scene';
import { nextTask } from '@/lib/games/connect-four/client/online/agenda';
import { timeShown } from '@/lib/games/connect-four/client/online/clock-face';
import { INITIAL_STATE, needsChannel } from '@/lib/games/connect-four/client/online/state';
import { turnPhrase } from '@/lib/games/connect-four/client/phrases';
import { boardOf, CLASSIC_SIZE } from '@/lib/games/connect-four/rules/board';

describe('the scene', () => {
  function sceneAt(moves, lessMotion = false) {
    const listener = { onImpact: vi.fn(), onLanded: vi.fn(), wantsLessMotion: () => lessMotion };
    const scene = new Scene(boardOf(CLASSIC_SIZE, moves), listener);
    const show = (next) => scene.show(boardOf(CLASSIC_SIZE, next));
    const run = () => range(2400).map(() => scene.step(1 / 240));
    return { scene, listener, show, run };
  }

  test('a new disc falls from above, bounces, and rests in its row', () => {
    const { scene, listener, show, run } = sceneAt([3]);
    show([3, 3]);
    expect(scene.discs[1].y).toBeLessThan(0);
    run();
    expect(scene.discs[1]).toMatchObject({ tag: 2, y: 4, motion: 'resting' });
    expect(listener.onImpact.mock.calls.length).toBeGreaterThan(1);
    expect(listener.onLanded).toHaveBeenCalledOnce();
    expect(scene.isAtRest).toBe(true);
  });

  test('a refused disc leaves upwards while the real one falls', () => {
    const { scene, show, run } = sceneAt([3, 0]);
    show([3, 6]);
    expect(scene.leaving).toMatchObject([{ column: 0, motion: 'takenBack' }]);
    run();
    expect(scene.leaving).toEqual([]);
    expect(scene.discs.map(({ column }) => column)).toEqual([3, 6]);
  });

  test('with less motion, a winning disc is simply there', () => {
    const { scene, listener, show } = sceneAt([0, 1, 0, 1, 0, 1], true);
    show([0, 1, 0, 1, 0, 1, 0]);
    expect(scene.isAtRest).toBe(true);
    expect(listener.onLanded).toHaveBeenCalledOnce();
  });
});

test('a point finds its column on a dense screen, and none off the board', () => {
  const layout = layOut(CLASSIC_SIZE, 1170, 1500, 3);
  const centreOf = (column) => ({ x: (layout.left + (column + 0.5) * layout.cell) / 3, y: 250 });
  expect(range(7).map((column) => columnAt(CLASSIC_SIZE, layout, centreOf(column)))).toEqual(
    range(7),
  );
  expect(columnAt(CLASSIC_SIZE, layout, { x: 195, y: 499 })).toBeNull();
});

test('no turn phrase returns before all seven have had a go', () => {
  for (const gameKey of range(30)) {
    expect(new Set(range(7).map((ply) => turnPhrase(String(gameKey), 10 + ply))).size).toBe(7);
  }
});

describe("an online page's next request", () => {
  const running = {
    state: 'Running',
    you: 1,
    currentTurn: 1,
    absence: null,
    ended: null,
    rematch: null,
  };
  const claimed = { ...running, absence: { playerTag: 2, deadline: 103_000 } };
  const clocked = { ...running, currentTurn: 2, moveDeadline: 100_000, timeoutAt: 100_000 };
  const finished = { ...running, state: 'Ended', serverTime: 5, rematchUntil: null };

  test.each([
    ["none on one's own turn", {}, {}, null],
    ['a poll while the relay is down', { relay: 'down' }, {}, ['read', 4000]],
    ['no poll while hidden', { relay: 'down' }, { isVisible: false }, null],
    ['no poll after the end', { relay: 'down', game: finished }, {}, null],
    [
      'a poll for a rematch',
      { relay: 'down', game: { ...finished, rematchUntil: 6 } },
      {},
      ['read', 4000],
    ],
    [
      'no poll for one that has expired',
      { relay: 'down', game: { ...finished, rematchUntil: 5 } },
      {},
      null,
    ],
    [
      'a check after a silence',
      { game: { ...running, currentTurn: 2 } },
      { quietReads: 1 },
      ['read', 40_000],
    ],
    ['a quick check while a clock runs', { game: clocked }, {}, ['read', 3500]],
    ['also after a long think', { game: clocked }, { quietReads: 9 }, ['read', 3500]],
    [
      "only the deadline on one's own clock",
      { game: { ...clocked, currentTurn: 1 } },
      {},
      ['read', 100_000],
    ],
    ['no quick check by a watcher', { game: { ...clocked, you: null } }, {}, ['read', 20_000]],
    ['no heartbeat', { game: { ...running, currentTurn: 2 } }, { quietReads: 4 }, null],
    ['a claim when the opponent is gone', { isOpponentHere: false }, {}, ['claim', 5000]],
    [
      'no claim by a watcher',
      { isOpponentHere: false, game: { ...running, you: null } },
      { quietReads: 4 },
      null,
    ],
    ['no claim while hidden', { isOpponentHere: false }, { isVisible: false }, null],
    [
      "a read at the deadline by the server's clock",
      { game: claimed, clockOffsetMs: 100_000 },
      {},
      ['read', 3000],
    ],
    ['a retry while offline', { isOffline: true, game: null }, {}, ['read', 2000]],
  ])('%s', (_, state, circumstances, expected) => {
    const task = nextTask(
      { ...INITIAL_STATE, game: running, relay: 'live', isOpponentHere: true, ...state },
      { isVisible: true, now: 0, quietReads: 0, claims: 0, ...circumstances },
    );
    expect(task && [task.kind, task.delayMs]).toEqual(expected);
  });
});

test('a finished game without a rematch stays connected for its chat, while it is looked at', () => {
  const game = { state: 'Ended', players: [{}, {}], rematch: { status: 'declined' } };
  expect([needsChannel(game, true), needsChannel(game, false)]).toEqual([true, false]);
  expect(needsChannel({ ...game, players: [{}] }, true)).toBe(false);
});

test('a clock that runs down during an outage shows no zero', () => {
  const running = { leftMs: 30_000, deadline: 100_000 };
  expect(timeShown(running, 99_000, true)).toBe(1000);
  expect(timeShown(running, 100_000, true)).toBeNull();
  expect([timeShown(running, 103_000, false), timeShown(running, 105_000, false)]).toEqual([
    0,
    null,
  ]);
  expect(timeShown({ leftMs: 0, deadline: null }, 200_000, true)).toBe(0);
});
