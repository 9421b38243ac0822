/** What could not be written is kept here, so that play goes on with storage blocked or full. */
const unwritten = new Map<string, string | null>();

export interface KeyValueStorage {
  getItem(key: string): string | null;
  /** False if the value will not outlive the page. */
  setItem(key: string, value: string): boolean;
  removeItem(key: string): boolean;
  /** What follows `prefix` in each key. */
  keysAfter(prefix: string): string[];
}

/** `localStorage` that never throws. It holds the device's settings, and the store's journal. */
export const storage: KeyValueStorage = {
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

  setItem: (key: string, value: string) => change(key, value),

  removeItem: (key: string) => change(key, null),

  keysAfter,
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
export function readJson(key: string, from = storage): unknown {
  try {
    return JSON.parse(from.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

function keysAfter(prefix: string): string[] {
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
