import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { restore } from '@/local/launcher/backup';
import { openPglite } from '@/local/sql/pglite';

/** A release's own backup of one guest's save. Brotli in place of its gzip keeps it small. */
const FIXTURE = 'tests/upgrades/fixtures/backup-1.tar.br';

test('a backup of format 1 restores', async () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'spielkiste-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const file = join(dataDir, 'old.tar.gz');
  writeFileSync(file, gzipSync(brotliDecompressSync(readFileSync(FIXTURE)), { level: 1 }));

  await restore(dataDir, file);
  const database = await openPglite(join(dataDir, 'postgres'));
  const { rows } = await database.query({ query: 'select slot, data from saves', params: [] });
  await database.close();
  expect(rows).toEqual([['a', '{"kept":true}']]);
  expect(readFileSync(join(dataDir, 'admin-password.sha256'), 'utf8')).toMatch(/^\w{64}$/);
});
