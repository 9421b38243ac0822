import { beforeEach, expect, test, vi } from 'vitest';
import { runLoop } from '@/lib/canvas/loop';
import { dailySeat } from '@/lib/games/dungeon/client/daily-seat';
import { Play } from '@/lib/games/dungeon/client/play';
import { ReplayViewer } from '@/lib/games/dungeon/client/replay-viewer';
import { heroOf } from '@/lib/games/dungeon/rules/daily/run';
import { drawDaily } from '@/lib/games/dungeon/rules/daily/setup';
import { simulation } from '@/lib/games/dungeon/simulation';
import { ProvedRun } from '@/lib/platform/browser/proved-run';
import { verifierOf } from '@/lib/platform/runs/playback';
import { Bot } from '@/scripts/dungeon/bot';

vi.mock('@/lib/canvas/loop');
vi.mock('@/lib/canvas/screen');
vi.mock('@/lib/games/dungeon/client/sounds');
vi.mock('@/lib/games/dungeon/client/view/view');
vi.mock('@/lib/games/dungeon/client/controls', () => ({
  Controls: class {
    input = { pollGamepads() {} };
    release() {}
  },
}));

beforeEach(() => {
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
});

/** The daily's page, without picture, sound and server. */
function open() {
  const { signal } = new AbortController();
  const recording = { rulesVersion: simulation.rulesVersion, setup: drawDaily(3), log: [] };
  const scope = {
    clientFor: () => ({ plan: { post: (_path, request) => request } }),
    enqueue: ({ body }) => recording.log.push(body.data),
    onReply() {},
    flush() {},
  };
  const opened = { ...recording, checkpoint: null, outcome: null, segments: 0 };
  const run = new ProvedRun('dungeon', simulation, opened, scope, signal);
  const play = new Play(dailySeat(run, vi.fn()), null, signal);
  const [loop] = runLoop.mock.lastCall;
  function pass(steps) {
    for (let step = 0; step < steps; step++) {
      loop.step();
    }
  }
  return { run, play, pass, recording };
}

test('the time stands until the player begins, and a refused order is explained but not logged', () => {
  const { run, play, pass, recording } = open();
  pass(60);
  expect([play.store.getState().panel, run.state.world.run.tick]).toEqual(['pause', 0]);
  expect(play.order({ type: 'descend' })).toBe(false);
  expect(play.store.getState().news).toMatchObject([{ refusal: 'tooFar' }]);
  expect(play.order({ type: 'ping', x: 1, y: 1 })).toBe(false);
  run.cut();
  expect(recording.log).toEqual([]);
});

test('what the page hands in replays to its own result, and can be watched back and forth', () => {
  const { run, play, pass, recording } = open();
  const bot = new Bot(run.state.world, heroOf(run.state), (command) => play.order(command));
  play.controls.read = () => bot.play();
  play.open(null);
  pass(7000);
  play.open('bag');
  expect(play.order({ type: 'discard', place: { area: 'hands', index: 0 } })).toBe(true);
  play.open('pause');

  const outcome = simulation.outcome(run.state);
  expect(outcome.figures.depth).toBe(2);
  expect(verifierOf(simulation)(recording)).toEqual(outcome);

  const viewer = new ReplayViewer(recording);
  const scoreAt = (position, isJump) => {
    viewer.show(position, isJump);
    return viewer.store.getState().score;
  };
  expect([scoreAt(7000, true), scoreAt(0, true), scoreAt(7000, false)]).toEqual([
    outcome.score,
    0,
    outcome.score,
  ]);
});
