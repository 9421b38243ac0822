import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { readArchive, saveArchive } from '@/local/backups/archive';
import { startBackups } from '@/local/backups/service';
import { BackupStore } from '@/local/backups/store';
import { backUp, restore } from '@/local/launcher/backup';
import { findBackupOffer, loadSecrets, lockDataFolder } from '@/local/launcher/data-folder';
import { openEmbedded } from '@/local/sql/embedded';
import { openPglite } from '@/local/sql/pglite';
import { createScratchFolder } from '../support/database';

const scratch = createScratchFolder();
const dataDir = dirname(scratch.folder);
const folder = join(dataDir, 'backups');
let database;

const sql = (query, ...params) => ({ query, params });
const slots = async () => (await database.query(sql('select from pg_replication_slots'))).rows;

beforeAll(async () => {
  loadSecrets(dataDir);
  database = await openEmbedded(scratch.folder, { answerMs: 60_000, silenceMs: 60_000 });
});
beforeEach(() => {
  vi.stubEnv('LOG_LEVEL', 'off');
});
afterEach(() => vi.useRealTimers());
afterAll(async () => {
  await database.close();
  scratch.drop();
});

test('a backup amid writes, checkpoints and rewrites restores to one moment', async () => {
  await database.query(sql('create table pots (id int primary key, coins int, padding text)'));
  await database.query(sql('insert into pots select id, 0 from generate_series(0, 9) as id'));
  await database.query(sql('create table moves (id int primary key)'));
  const padding = randomBytes(192 * 1024).toString('base64');
  let moves = 0;
  async function move() {
    const id = String(++moves);
    await database.transaction(
      [
        sql('update pots set coins = coins + 1, padding = $2 where id = $1 % 10', id, padding),
        sql('insert into moves values ($1)', id),
      ],
      '',
    );
    if (moves % 20 === 0) {
      await database.query(sql('vacuum full pots'));
    }
  }

  await move();
  const file = join(dataDir, 'busy.tar.gz');
  await saveArchive(file, async function* () {
    for await (const chunk of readArchive(dataDir, database)) {
      yield chunk;
      for (let turn = 0; turn < 5 && moves < 100; turn++) {
        await move();
      }
    }
  });
  await expect.poll(slots).toEqual([]);

  const elsewhere = join(dataDir, 'elsewhere');
  mkdirSync(elsewhere);
  await restore(elsewhere, file);
  const copy = await openPglite(join(elsewhere, 'postgres'));
  const { rows } = await copy.query(
    sql(
      `select sum(coins), (select count(*) from moves), (select max(id) from moves),
        count(*) filter (where padding = $1), (select count(*) from pg_replication_slots) from pots`,
      padding,
    ),
  );
  await copy.close();
  const [[coins]] = rows;
  expect(Number(coins)).toBeGreaterThan(20);
  expect(rows).toEqual([[coins, coins, coins, '10', '0']]);
  expect(loadSecrets(elsewhere)).toEqual(loadSecrets(dataDir));
  await database.query(sql('drop table pots'));
});

test('one backup a day, seven kept of each kind, and none lost for one that fails', async () => {
  const old = (kind) =>
    [1, 2, 3, 4, 5, 6, 7].map((day) => `${kind}-2030-01-0${day}T120000.000Z.tar.gz`);
  const before = [...old('daily'), ...old('manual'), 'mine.tar.gz'];
  mkdirSync(folder);
  for (const name of [...before, `${old('daily')[0]}.1234.partial`]) {
    writeFileSync(join(folder, name), 'old');
  }
  const store = new BackupStore(dataDir, database);
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2030-01-08T08:00:00Z') });

  const secrets = join(dataDir, 'secrets.json');
  renameSync(secrets, `${secrets}.away`);
  await expect(store.makeDailyIfDue()).rejects.toThrow('secrets.json is missing');
  expect(store.failure()).toMatchObject({ at: Date.now() });
  expect(readdirSync(folder).sort()).toEqual(before);
  renameSync(`${secrets}.away`, secrets);

  const [manual, joined] = await Promise.all([store.make(), store.make()]);
  expect([joined, await store.last(), store.failure()]).toEqual([manual, manual, null]);
  expect(manual).toMatchObject({ madeAt: Date.now(), bytes: statSync(manual.file).size });

  vi.setSystemTime(new Date('2030-01-08T09:00:00Z'));
  await store.makeDailyIfDue();
  vi.setSystemTime(new Date('2030-01-08T23:00:00Z'));
  await new BackupStore(dataDir, database).makeDailyIfDue();
  expect(readdirSync(folder).sort()).toEqual([
    ...old('daily').slice(1),
    'daily-2030-01-08T090000.000Z.tar.gz',
    ...old('manual').slice(1),
    basename(manual.file),
    'mine.tar.gz',
  ]);
});

test('a backup that is broken off leaves no file, and lets go of the WAL', async () => {
  const before = readdirSync(dataDir);
  const stop = new AbortController();
  async function* read() {
    for await (const chunk of readArchive(dataDir, database)) {
      yield chunk;
      stop.abort();
    }
  }
  await expect(saveArchive(join(dataDir, 'cut'), read, stop.signal)).rejects.toThrow('aborted');
  expect(readdirSync(dataDir)).toEqual(before);
  await expect.poll(slots).toEqual([]);
});

test('the running server hands out a backup only for the token in its lock', async () => {
  const lock = await lockDataFolder(dataDir);
  const backups = await startBackups(dataDir, database);
  const offer = await findBackupOffer(dataDir);
  const file = join(dataDir, 'asked.tar.gz');
  await expect(backUp(dataDir, file, { ...offer, token: 'guess' })).rejects.toThrow('status 401');
  await backUp(dataDir, file, offer);
  expect([file, join(dataDir, 'lock.json')].map((path) => statSync(path).mode & 0o77)).toEqual([
    0, 0,
  ]);
  await backups.close();
  lock.close();
});
