/** What could not be written is kept here, so that play goes on with storage blocked or full. */
const unwritten = new Map<string, string | null>();

/** `localStorage` that never throws. */
export const storage = {
  getItem(key: string): string | null {
    if (unwritten.has(key)) {
      return unwritten.get(key) ?? null;
    }
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },

  /** False if the value will not outlive the page. */
  setItem: (key: string, value: string) => change(key, value),

  removeItem: (key: string) => change(key, null),
};

function change(key: string, value: string | null): boolean {
  try {
    if (value === null) {
      localStorage.removeItem(key);
    } else {
      localStorage.setItem(key, value);
    }
    unwritten.delete(key);
    return true;
  } catch {
    unwritten.set(key, value);
    return false;
  }
}

/** Undefined if nothing is stored under the key, or no JSON. */
export function readJson(key: string): unknown {
  try {
    return JSON.parse(storage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

/** What follows `prefix` in each key of the browser's storage. */
export function keysAfter(prefix: string): string[] {
  return [...new Set([...storedKeys(), ...unwritten.keys()])]
    .filter((key) => key.startsWith(prefix) && storage.getItem(key) !== null)
    .map((key) => key.slice(prefix.length));
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
