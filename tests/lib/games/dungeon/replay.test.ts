import { beforeEach, expect, test, vi } from 'vitest';
import { runLoop } from '@/lib/canvas/loop';
import { Play } from '@/lib/games/dungeon/client/play';
import { soloSeat } from '@/lib/games/dungeon/client/seat';
import { quantise } from '@/lib/games/dungeon/rules/input';
import { newProfile, startRun } from '@/lib/games/dungeon/rules/run';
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

/** The game's own page, without picture and sound. */
function open() {
  const world = startRun(7, 'easy', [newProfile()]);
  const session = { slot: {}, save() {}, finish() {} };
  const play = new Play(soloSeat(session, world), null, new AbortController().signal);
  const [loop] = runLoop.mock.lastCall;
  function run(steps) {
    for (let step = 0; step < steps; step++) {
      loop.step();
    }
  }
  return { world, play, run, panel: () => play.store.getState().panel };
}

test('a recorded run with purchases, loot and descents replays to the same state', () => {
  const live = open();
  const order = (command) => (live.play.order(command) ? null : 'notNow');
  const bot = new Bot(live.world, live.world.run.heroes[0], order);
  live.play.controls.read = () => bot.play();
  const recorded = live.play.runner.record();
  live.run(9000);
  // In the inventory, where no step is taken.
  live.play.open('bag');
  expect(live.play.order({ type: 'discard', place: { area: 'hands', index: 0 } })).toBe(true);

  const recording = JSON.parse(JSON.stringify(recorded));
  expect(recording.map((entry) => entry.order?.type)).toEqual(
    expect.arrayContaining(['buy', 'pickUp', 'descend', 'discard']),
  );
  const again = open();
  again.play.runner.replay(recording);
  expect(again.play.order({ type: 'discard', place: { area: 'hands', index: 0 } })).toBe(false);
  again.run(9001);
  expect(again.world.run).toEqual(live.world.run);
  expect(again.panel()).toBe('pause');
});

test('a replay goes on past the panel of a win, as the player did', () => {
  const [live, again] = [open(), open()];
  live.world.run.status = 'won';
  again.world.run.status = 'won';
  live.play.controls.read = () => quantise(1, 0, 0, 0);
  const recording = live.play.runner.record();
  live.run(100);
  expect(live.panel()).toBe('won');
  live.play.goOn();
  live.run(30);

  again.play.runner.replay(recording);
  again.run(200);
  expect(again.world.run).toEqual(live.world.run);
  expect([again.world.run.status, again.panel()]).toEqual(['playing', 'pause']);
});
