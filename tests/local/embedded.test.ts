import { randomBytes } from 'node:crypto';
import { dirname } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { openEmbedded } from '@/local/sql/embedded';
import { openEngine } from '@/local/sql/embedded/engine';
import { MAX_PREPARED } from '@/local/sql/embedded/session';
import { QUIET_MS, Upkeep } from '@/local/sql/embedded/upkeep';
import { bytesIn } from '@/scripts/support/folder-size';
import { createScratchFolder } from '../support/database';

const MIB = 2 ** 20;
const scratch = createScratchFolder();
afterAll(scratch.drop);

describe('on its own thread', () => {
  test('refusals keep their fields; a hang is an outage, which ends by itself', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    vi.stubEnv('LOG_LEVEL', 'error');
    const limits = { answerMs: 60_000, silenceMs: 60_000 };
    const database = await openEmbedded(scratch.folder, limits);
    const ask = (query) => database.query({ query, params: [] });

    await ask('create table things (id int constraint one_each primary key)');
    await ask('insert into things values (1)');
    await expect(ask('insert into things values (1)')).rejects.toMatchObject({
      message: expect.stringContaining('duplicate key'),
      severity: 'ERROR',
      code: '23505',
      detail: 'Key (id)=(1) already exists.',
      constraint: 'one_each',
    });

    Object.assign(limits, { answerMs: 200, silenceMs: 1500 });
    const late = await ask('do $$ begin loop end loop; end $$').catch((error) => error);
    expect([late.message, late.code]).toEqual([expect.stringContaining('no answer'), undefined]);
    await expect.poll(() => logged.mock.calls.join()).toContain('no sign of life');

    Object.assign(limits, { answerMs: 60_000, silenceMs: 60_000 });
    await expect
      .poll(async () => (await ask('select id from things')).rows, { timeout: 90_000 })
      .toEqual([['1']]);
    await database.close();
    await expect(ask('select')).rejects.toThrow('closed');
  });
});

describe('inside the thread', () => {
  let engine;
  const rows = (...args) => engine.session.rows(...args);

  beforeAll(async () => {
    engine = await openEngine(scratch.folder, expect.fail);
    return () => engine.close();
  });

  test('prepared statements are bounded, and survive a failure and an altered table', () => {
    for (let number = 0; number < MAX_PREPARED + 50; number++) {
      rows(`select ${number}`);
    }
    expect(rows('select from pg_prepared_statements').length).toBeLessThanOrEqual(MAX_PREPARED + 1);

    expect(() => rows('select 6 / $1::int', '0')).toThrow('division by zero');
    expect(rows('select 6 / $1::int', '2')).toEqual([['3']]);

    rows('create table shapes as select 1 as a');
    expect(rows('select * from shapes')).toEqual([['1']]);
    rows('alter table shapes add b int');
    expect(rows('select * from shapes')).toEqual([['1', null]]);
  });

  test('a batch that fails under its own modes leaves no transaction open', () => {
    const failing = [{ query: 'select 1 / 0', params: [] }];
    expect(() => engine.session.run(failing, 'read only')).toThrow('division by zero');
    expect(rows('show transaction_read_only')).toEqual([['off']]);
  });

  test('room is given back, also before a value that stays; a long copy waits for quiet', () => {
    const upkeep = new Upkeep(engine, dirname(scratch.folder));
    let now = 0;
    const pass = (ms) => {
      now += ms;
      while (upkeep.step(engine.flush(), now)) {}
    };
    const each = (from, to, ...statement) => {
      for (let id = from; id < to; id++) {
        rows(statement[0], String(id), ...statement.slice(1));
        pass(0);
      }
    };
    const size = () => Number(rows(`select pg_total_relation_size('blobs')`)[0][0]);
    const value = randomBytes(384 * 1024).toString('base64');
    rows('create table blobs (id int primary key, data text)');

    each(0, 70, 'insert into blobs values ($1, $2)', value);
    each(0, 64, 'delete from blobs where id = $1');
    pass(QUIET_MS / 2);
    expect(size()).toBeGreaterThan(35 * MIB);
    pass(QUIET_MS);
    expect(size()).toBeLessThan(4 * MIB);

    each(70, 110, 'insert into blobs values ($1, $2)', value);
    each(64, 109, 'delete from blobs where id = $1');
    pass(QUIET_MS / 2);
    expect(size()).toBeLessThan(4 * MIB);

    expect(rows('select data from blobs')).toEqual([[value]]);
    expect(rows(`select from pg_stats where tablename = 'blobs'`)).not.toEqual([]);
    expect(bytesIn(`${scratch.folder}/pg_wal`)).toBeLessThanOrEqual(80 * MIB);
  });
});
