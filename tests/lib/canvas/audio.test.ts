import { expect, test, vi } from 'vitest';

test('as in Safari, audio starts inside a gesture, and again after an interruption', async () => {
  const page = new EventTarget();
  const userActivation = { hasBeenActive: true, isActive: false };
  const contexts = [];
  vi.stubGlobal('window', page);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('navigator', { userActivation });
  vi.stubGlobal(
    'AudioContext',
    class {
      state = 'suspended';
      constructor() {
        contexts.push(this);
      }
      async resume() {
        this.state = userActivation.isActive ? 'running' : this.state;
      }
    },
  );
  function gesture(type) {
    userActivation.isActive = true;
    page.dispatchEvent(new Event(type));
    userActivation.isActive = false;
  }
  const { playSound } = await import('@/lib/canvas/audio');

  // No audio nodes are stubbed, so a sound that was queued for later would throw.
  playSound([{ wave: 'sine', hertz: 440, seconds: 1, gain: 1 }]);
  expect(contexts).toMatchObject([{ state: 'suspended' }]);
  gesture('touchend');
  expect(contexts).toMatchObject([{ state: 'running' }]);
  contexts[0].state = 'interrupted';
  gesture('keydown');
  expect(contexts).toMatchObject([{ state: 'running' }]);
});
