import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { loadSecrets, RESTORE_MARK } from '@/local/launcher/data-folder';
import { protectExistingData } from '@/local/launcher/existing-data';
import { openPostgres } from '@/local/sql/postgres';
import { createScratchDatabase } from '../support/database';

let dataDir;

beforeEach(() => {
  dataDir = mkdtempSync(join(tmpdir(), 'spielkiste-'));
  return () => rmSync(dataDir, { recursive: true });
});

const start = (env = {}, acceptsNewSecrets = false) =>
  protectExistingData({ dataDir, acceptsNewSecrets }, env);

test('an embedded database needs its secrets, AUTH_SECRET or the flag', async () => {
  await start();
  mkdirSync(join(dataDir, 'postgres'));
  await expect(start({ AUTH_SECRET: ' ' })).rejects.toThrow('--accept-new-secrets');
  await start({ AUTH_SECRET: 'shared' });
  await start({}, true);
  loadSecrets(dataDir);
  await start();
});

test('half a restore is not taken for a site', async () => {
  writeFileSync(join(dataDir, RESTORE_MARK), 'b.tar.gz');
  await expect(start({}, true)).rejects.toThrow(/b\.tar\.gz .+ was cut off/);
});

if (process.env.TEST_DATABASE_URL) {
  test('a database in DATABASE_URL needs them once it has players, or cannot be asked', async () => {
    const { url, drop } = await createScratchDatabase();
    const env = { DATABASE_URL: url };
    const database = openPostgres(url);
    await start(env);
    await database.query({ query: 'create table players ()', params: [] });
    await start(env);
    await database.query({ query: 'insert into players default values', params: [] });
    await database.close();
    await expect(start(env)).rejects.toThrow('DATABASE_URL has players');
    await start({ ...env, AUTH_SECRET: 'shared' });
    await drop();
    await expect(start(env)).rejects.toThrow('could not be read');
  });
}
