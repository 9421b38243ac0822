import { create } from 'zustand';
import { usePreferences } from '@/lib/platform/browser/preferences';

/** What is printed on the keys, by `KeyboardEvent.code`. */
type Layout = Readonly<Record<string, string>>;

const AMERICAN: Layout = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  IntlBackslash: '<',
};

const QWERTZ: Layout = {
  KeyY: 'Z',
  KeyZ: 'Y',
  Backquote: '^',
  Minus: 'ß',
  Equal: '´',
  BracketLeft: 'Ü',
  BracketRight: '+',
  Backslash: '#',
  Semicolon: 'Ö',
  Quote: 'Ä',
  Slash: '-',
};

/** Empty unless the browser tells: only Chromium does, and only in a secure context. */
export const useLayout = create<Layout>(() => ({}));

export async function readLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  // Refused in a frame of another site.
  const map = await keyboard?.getLayoutMap().catch(() => undefined);
  if (map) {
    useLayout.setState(Object.fromEntries(map), true);
  }
}

/** Goes by the browser's word, else by what the key once typed, else by the browser's language. */
export function keyName(
  code: string,
  layout = useLayout.getState(),
  typed = usePreferences.getState().keyNames,
): string {
  // AZERTY types signs on the digits' keys, which bear the digits all the same.
  const character = /^(Digit|Numpad)/.test(code) ? undefined : (layout[code] ?? typed[code]);
  // Node 20, which may render a page, has no `navigator`.
  const guess = /^de\b/.test(globalThis.navigator?.language) ? QWERTZ[code] : undefined;
  return character
    ? asPrinted(character)
    : (guess ?? AMERICAN[code] ?? code.replace(/^(Key|Digit)|Left$/, ''));
}

/** Notes what a game's key has typed, where that is news. */
export function learnKeyName({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  if (/^\S$/u.test(key) && !shiftKey && !altKey && asPrinted(key) !== keyName(code)) {
    const { keyNames } = usePreferences.getState();
    if (keyNames[code] !== key) {
      usePreferences.setState({ keyNames: { ...keyNames, [code]: key } });
    }
  }
}

/** In capitals, except that ß would become SS. */
function asPrinted(character: string): string {
  const capital = character.toUpperCase();
  return capital.length === character.length ? capital : character;
}
