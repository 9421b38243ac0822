import { vi } from 'vitest';
import { UNREACHABLE } from '@/lib/platform/browser/http';
import { Device } from '@/lib/platform/browser/store/device';

// Stand-ins for what a browser gives the store.

export function memoryStorage(entries = new Map(), onChange = () => undefined) {
  return {
    entries,
    getItem: (key) => entries.get(key) ?? null,
    setItem(key, value) {
      entries.set(key, value);
      onChange(key, value);
      return true;
    },
    removeItem(key) {
      entries.delete(key);
      return true;
    },
    keysAfter: (prefix) =>
      [...entries.keys()]
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
  };
}

export function memoryDatabase(records = new Map()) {
  return {
    records,
    async write(batch) {
      for (const record of batch.filter(({ key, at }) => (records.get(key)?.at ?? 0) <= at)) {
        records.delete(record.key);
        if (record.value !== null) {
          records.set(record.key, record);
        }
      }
    },
    readAll: async () => [...records.values()],
  };
}

/** For code that listens to the page's life. */
export function stubPage() {
  vi.stubGlobal('document', { hidden: false, addEventListener() {} });
  vi.stubGlobal('addEventListener', () => undefined);
}

export const ownerOf = (id, resets = {}, formerly = []) => ({ id, resets, formerly });

/** A page of Ada's without a connection, unless `host` says otherwise. */
export function deviceOf(host = {}, owner = ownerOf('ada')) {
  const device = new Device({
    database: memoryDatabase(),
    storage: memoryStorage(),
    request: vi.fn(async () => UNREACHABLE),
    // A hidden page sets no timer to try again.
    isHidden: () => true,
    now: () => Date.now(),
    ...host,
  });
  device.setOwner(owner);
  return device;
}

/** The next page in the same browser. */
export async function reopen({ host }, owner = ownerOf('ada')) {
  const device = deviceOf(host, owner);
  await device.store.refresh();
  device.setOwner(owner);
  return device;
}
