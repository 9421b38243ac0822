import { expect, test, vi } from 'vitest';
import { GamepadButton, Input } from '@/lib/canvas/input';

const BINDINGS = {
  left: { keys: ['KeyA'] },
  right: { keys: ['KeyD'], buttons: [GamepadButton.right] },
  up: { keys: ['KeyW'] },
  down: { keys: ['KeyS'] },
};

function startInput() {
  const page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  const onPress = vi.fn();
  const input = new Input(BINDINGS, onPress, new AbortController().signal);
  const fire = (type, fields = {}) => page.dispatchEvent(Object.assign(new Event(type), fields));
  return { input, onPress, fire, direction: () => input.direction('left', 'right', 'up', 'down') };
}

test('keys count by position, whatever letter the layout gives them', () => {
  const { fire, direction } = startInput();
  fire('keydown', { code: 'KeyW', key: 'z' });
  expect(direction()).toEqual({ x: 0, y: -1 });
  fire('keyup', { code: 'KeyW', key: 'z' });
  expect(direction()).toEqual({ x: 0, y: 0 });
});

test('diagonals are no faster, and losing the focus releases every key', () => {
  const { fire, direction } = startInput();
  fire('keydown', { code: 'KeyW' });
  fire('keydown', { code: 'KeyD' });
  expect(Math.hypot(direction().x, direction().y)).toBeCloseTo(1);
  fire('blur');
  expect(direction()).toEqual({ x: 0, y: 0 });
});

test("the browser's shortcuts are left alone", () => {
  const { fire, onPress } = startInput();
  fire('keydown', { code: 'KeyD', ctrlKey: true });
  expect(onPress).not.toHaveBeenCalled();
});

test('a held gamepad button is pressed once', () => {
  const { input, onPress } = startInput();
  const buttons = Array.from({ length: 16 }, (_, index) => ({
    pressed: index === GamepadButton.right,
  }));
  vi.stubGlobal('navigator', {
    getGamepads: () => [null, { mapping: 'standard', axes: [0.1, 0, 1, 1], buttons }],
  });
  input.pollGamepads();
  input.pollGamepads();

  expect(onPress.mock.calls).toEqual([['right', false]]);
  expect(input.isHeld('right')).toBe(true);
  expect(input.stick('left')).toEqual({ x: 0, y: 0 });
  expect(Math.hypot(input.stick('right').x, input.stick('right').y)).toBeCloseTo(1);
});

test('Cmd releases every key, since macOS will send no key-up for them', () => {
  const { fire, direction } = startInput();
  fire('keydown', { code: 'KeyW' });
  fire('keydown', { code: 'MetaLeft', metaKey: true });
  fire('keydown', { code: 'KeyW', metaKey: true, repeat: true });
  fire('keyup', { code: 'MetaLeft' });
  expect(direction()).toEqual({ x: 0, y: 0 });
});

test('of an unknown gamepad, only a first stick that has been at rest counts', () => {
  const { input } = startInput();
  const pedals = { mapping: '', index: 0, axes: [-1, -1, -1, -1], buttons: [] };
  const pad = { mapping: '', index: 1, axes: [0, 0, -1, -1], buttons: [] };
  vi.stubGlobal('navigator', { getGamepads: () => [pedals, pad] });
  const sticks = () => {
    input.pollGamepads();
    return [input.stick('left').x, input.stick('right').x];
  };
  expect(sticks()).toEqual([0, 0]);
  pad.axes[0] = 1;
  expect(sticks()).toEqual([1, 0]);
});
