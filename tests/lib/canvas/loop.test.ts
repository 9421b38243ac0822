import { expect, test, vi } from 'vitest';
import { runLoop } from '@/lib/canvas/loop';

function startLoop() {
  const frames = [];
  vi.stubGlobal('requestAnimationFrame', (callback) => frames.push(callback));
  const life = new AbortController();
  const step = vi.fn();
  runLoop({ stepsPerSecond: 60, step, draw: () => undefined }, life.signal);
  return { step, life, showFrame: (nowMs) => frames.shift()?.(nowMs) };
}

test.each([30, 60, 144])('ten seconds are 600 equal steps at %i Hz', (hertz) => {
  const { step, showFrame } = startLoop();
  for (let frame = 0; frame < 10 * hertz; frame++) {
    showFrame((frame * 1000) / hertz);
  }
  showFrame(10_001);

  expect(step).toHaveBeenCalledTimes(600);
  expect(new Set(step.mock.calls.flat())).toEqual(new Set([1 / 60]));
});

test('a long stall is not caught up on, and an aborted loop stands still', () => {
  const { step, life, showFrame } = startLoop();
  showFrame(0);
  showFrame(60_000);
  life.abort();
  showFrame(60_100);

  expect(step).toHaveBeenCalledTimes(15);
});
