/** All that the browser's store holds, by key: IndexedDB, with the journal on top. */
export function recordsIn(page) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const journal = Object.entries(localStorage)
      .filter(([key]) => key.startsWith('spielkiste.journal.'))
      .map(([, text]) => JSON.parse(text));
    const database = await settled(indexedDB.open('spielkiste'));
    const stored = await settled(database.transaction('records').objectStore('records').getAll());
    database.close();
    const latest = new Map(
      [...stored, ...journal].sort((a, b) => a.at - b.at).map((record) => [record.key, record]),
    );
    return [...latest.values()].filter(({ value }) => value !== null).sort((a, b) => a.at - b.at);
  });
}

export async function keysIn(page) {
  return (await recordsIn(page)).map(({ key }) => key);
}

/** Makes the page's storage throw, as a browser that blocks site data does. */
export function blockStorage(page, names = ['localStorage', 'indexedDB']) {
  return page.addInitScript((blocked) => {
    for (const name of blocked) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  }, names);
}
