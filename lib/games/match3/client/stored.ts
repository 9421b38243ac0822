import type * as z from 'zod';
import type { Scope } from '@/lib/platform/browser/store/device';

/** What the browser keeps under the name. A record that cannot be read is set aside. */
export function readStored<T>(scope: Scope, name: string, shape: z.ZodType<T>) {
  const value = scope.get(name);
  const stored = shape.safeParse(value).data;
  const wasDamaged = value !== undefined && !stored;
  if (wasDamaged) {
    scope.set(`damaged/${Date.now()}/${name}`, value);
    scope.delete(name);
  }
  return { stored, wasDamaged };
}
