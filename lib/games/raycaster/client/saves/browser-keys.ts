/** What follows `prefix` in each key of the browser's storage. Nothing where that is blocked. */
export function keysAfter(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}
