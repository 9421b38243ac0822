import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { create } from 'tar';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { provideAdminAccess } from '@/local/launcher/admin-password';
import { backUp, restore } from '@/local/launcher/backup';
import { loadSecrets } from '@/local/launcher/data-folder';
import { StartError } from '@/local/launcher/start-error';
import { openPglite } from '@/local/sql/pglite';
import { createScratchFolder } from '../support/database';

const scratch = createScratchFolder();
const dataDir = dirname(scratch.folder);
const files = join(dataDir, 'files');
const backup = join(files, 'backup.tar.gz');

beforeAll(async () => {
  mkdirSync(files);
  await (await openPglite(scratch.folder)).close();
  loadSecrets(dataDir);
  await backUp(dataDir, backup);
});
afterAll(scratch.drop);

test('a backup never overwrites a file, and needs a database', async () => {
  await expect(backUp(dataDir, backup)).rejects.toThrow('it exists already');
  await expect(backUp(files, join(files, 'other'))).rejects.toThrow('no embedded database');
});

test('a file that is cut short, or no backup at all, is refused and changes nothing', async () => {
  const whole = readFileSync(backup);
  const file = join(files, 'bad');
  const before = readdirSync(dataDir);
  const cut = fc
    .integer({ min: 0, max: whole.length - 1 })
    .map((length) => whole.subarray(0, length));
  const refused = async (bytes) => {
    writeFileSync(file, bytes);
    await expect(restore(dataDir, file)).rejects.toBeInstanceOf(StartError);
    expect(readdirSync(dataDir)).toEqual(before);
  };
  await fc.assert(fc.asyncProperty(fc.uint8Array({ maxLength: 2000, size: 'max' }), refused), {
    numRuns: 30,
  });
  await fc.assert(fc.asyncProperty(cut, refused), { numRuns: 3 });

  symlinkSync(scratch.folder, join(files, 'postgres'));
  writeFileSync(join(files, 'secrets.json'), '{}');
  rmSync(file);
  await create({ file, cwd: files }, ['postgres', 'secrets.json']);
  await expect(restore(dataDir, file)).rejects.toThrow('lacks postgres/PG_VERSION');
});

test('restoring keeps what it replaces', async () => {
  const original = loadSecrets(dataDir);
  rmSync(join(dataDir, 'secrets.json'));
  const later = loadSecrets(dataDir);
  const replaced = await restore(dataDir, backup);
  expect([loadSecrets(dataDir), loadSecrets(replaced)]).toEqual([original, later]);
});

test("the admin's password is shown once, after a start that worked, and can be reset", () => {
  vi.stubEnv('ADMIN_PASSWORD', '');
  const start = (isReset) => {
    const { keep, ...access } = provideAdminAccess(files, isReset);
    keep();
    return access;
  };
  provideAdminAccess(files, false);
  const [first, second, reset] = [start(false), start(false), start(true)];
  expect(
    [first, second, reset].map(({ description }) => /password \w{24}/.test(description)),
  ).toEqual([true, false, true]);
  expect(second.settings).toEqual(first.settings);
  expect(reset.settings).not.toEqual(first.settings);
});
