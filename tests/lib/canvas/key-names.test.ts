import { beforeEach, expect, test, vi } from 'vitest';
import { keyName, learnKeyName, readLayout, useLayout } from '@/lib/canvas/key-names';
import { usePreferences } from '@/lib/platform/browser/preferences';

const CODES = ['KeyZ', 'Semicolon', 'Minus', 'Digit1', 'ShiftLeft'];
const names = () => CODES.map((code) => keyName(code)).join(' ');

beforeEach(() => {
  useLayout.setState({}, true);
  usePreferences.setState({ keyNames: {} });
});

test('keys are named by the layout that the browser tells', async () => {
  const layout = new Map(Object.entries({ KeyZ: 'y', Semicolon: 'ö', Minus: 'ß', Digit1: '&' }));
  vi.stubGlobal('navigator', { language: 'en-GB', keyboard: { getLayoutMap: async () => layout } });
  await readLayout();
  expect(names()).toBe('Y Ö ß 1 Shift');
});

test.each([
  ['de-AT', 'Y Ö ß 1 Shift'],
  ['en-US', 'Z ; - 1 Shift'],
])('a browser in %s that tells none is taken to have the usual one', async (language, expected) => {
  vi.stubGlobal('navigator', { language });
  await readLayout();
  expect(names()).toBe(expected);
});

test('what a key types corrects the guess, unless Shift changed it', () => {
  vi.stubGlobal('navigator', { language: 'de-CH' });
  learnKeyName({ code: 'Semicolon', key: 'é' });
  learnKeyName({ code: 'Minus', key: '?', shiftKey: true });
  learnKeyName({ code: 'KeyZ', key: 'Dead' });
  expect(names()).toBe('Y É ß 1 Shift');
});
