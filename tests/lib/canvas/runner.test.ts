import { expect, test, vi } from 'vitest';
import { Runner } from '@/lib/canvas/runner';

function start({ read = () => 'live', ...parts } = {}) {
  const page = new EventTarget();
  const frames = [];
  const dialog = { closedby: 'any', focused: null, close: vi.fn() };
  Object.assign(dialog, {
    getAttribute: (name) => dialog[name],
    querySelector: () => dialog.focused,
  });
  let nowMs = 0;
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('requestAnimationFrame', (callback) => frames.push(callback));
  vi.stubGlobal('document', { hidden: false, querySelectorAll: () => [dialog] });
  vi.spyOn(performance, 'now').mockImplementation(() => nowMs);

  const game = {
    isPaused: false,
    stepsPerSecond: 8,
    menuActions: { use: 'press', pause: 'back' },
    controls: { poll: vi.fn(), release: vi.fn(), read },
    isRunning: () => !game.isPaused,
    hasMenu: () => game.isPaused,
    step: vi.fn(),
    draw: vi.fn(),
    press: vi.fn(),
    confirm: vi.fn(),
    pause() {
      game.isPaused = true;
    },
    ...parts,
  };
  const runner = new Runner(game, new AbortController().signal);
  frames.shift()(nowMs);
  /** One step to each frame. */
  function showFrames(count) {
    for (let frame = 0; frame < count; frame++) {
      nowMs += 125;
      frames.shift()(nowMs);
    }
  }
  return { game, runner, dialog, showFrames, fire: (type) => page.dispatchEvent(new Event(type)) };
}

test('a hidden page pauses; a paused game polls gamepads, and is drawn only when it must', () => {
  const { game, runner, showFrames, fire } = start();
  showFrames(3);
  fire('visibilitychange');
  expect(game.isPaused).toBe(false);
  document.hidden = true;
  fire('visibilitychange');
  game.draw.mockClear();
  showFrames(5);

  expect(game.step).toHaveBeenCalledTimes(3);
  expect(game.controls.poll).toHaveBeenCalledTimes(8);
  expect(game.draw.mock.calls).toEqual([[1]]);
  runner.redraw();
  showFrames(5);
  expect(game.draw).toHaveBeenCalledTimes(2);
});

test.each([true, false])('losing the focus releases the controls; pausing is %s', (pauses) => {
  const { game, fire } = start({ pausesOnBlur: () => pauses });
  fire('blur');
  expect(game.controls.release).toHaveBeenCalledOnce();
  expect(game.isPaused).toBe(pauses);
});

test('a press goes to the game, to nothing while a menu is new, and then to the menu', () => {
  const { game, runner, dialog, showFrames } = start({ menuGraceMs: 500 });
  dialog.focused = { click: vi.fn() };
  runner.press('use');
  game.pause();
  showFrames(3);
  runner.press('use');
  expect(dialog.focused.click).not.toHaveBeenCalled();

  showFrames(3);
  for (const action of ['use', 'fire', 'pause']) {
    runner.press(action);
  }
  expect(dialog.focused.click).toHaveBeenCalledOnce();
  expect(dialog.close).toHaveBeenCalledOnce();
  expect(game.press.mock.calls).toEqual([['use']]);
  expect(game.confirm).not.toHaveBeenCalled();
});

test('a dialog that has no focus and cannot be closed takes its main way on', () => {
  const { game, runner, dialog } = start({ isPaused: true });
  dialog.closedby = 'none';
  runner.press('use');
  runner.press('pause');
  expect(game.confirm).toHaveBeenCalledTimes(2);
  expect(dialog.close).not.toHaveBeenCalled();
});

test('a dialog that has only just opened takes no press', () => {
  const { game, runner, dialog } = start({ isPaused: true });
  dialog['data-held-off'] = '';
  runner.press('use');
  runner.press('pause');
  expect(game.confirm).not.toHaveBeenCalled();
  expect(dialog.close).not.toHaveBeenCalled();
});
