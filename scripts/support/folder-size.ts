import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Of all files below a folder, some of which may vanish meanwhile. */
export function bytesIn(folder: string): number {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).reduce(
    (sum, name) => sum + (statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0),
    0,
  );
}
