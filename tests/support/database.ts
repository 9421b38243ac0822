import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { copyTemplateDatabase } from '../../scripts/support/template';

export { createScratchDatabase } from '../../scripts/support/postgres';

/** A place for an embedded database. */
export function createScratchFolder() {
  const parent = mkdtempSync(join(tmpdir(), 'spielkiste-'));
  const folder = join(parent, 'postgres');
  copyTemplateDatabase(folder);
  return { folder, drop: () => rmSync(parent, { recursive: true }) };
}
