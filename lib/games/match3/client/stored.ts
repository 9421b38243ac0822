import type * as z from 'zod';
import { readJson, storage } from '@/lib/platform/browser/storage';

/** What the browser keeps under the key. An entry that cannot be read is set aside. */
export function readStored<T>(key: string, shape: z.ZodType<T>) {
  const stored = shape.safeParse(readJson(key)).data;
  const text = stored ? null : storage.getItem(key);
  if (text) {
    storage.setItem(`${key}.damaged-${Date.now()}`, text);
    storage.removeItem(key);
  }
  return { stored, wasDamaged: Boolean(text) };
}
