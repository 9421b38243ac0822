import { neon, neonConfig } from '@neondatabase/serverless';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { db } from '@/db/client';
import { isLostRace } from '@/db/commit';
import { isDatabaseDown } from '@/db/errors';
import { precompile } from '@/db/precompile';
import { outages } from '@/db/schema/platform';
import { createSqlTransport } from '@/local/sql/gateway';
import { serveSite } from '../support/site';

const site = serveSite();
let sql;

beforeEach(() => {
  // Brings the real `fetch` back, since the HTTP gateway is under test.
  vi.unstubAllGlobals();
  neonConfig.fetchEndpoint = site.urls.sql;
  sql = neon(process.env.DATABASE_URL);
});

test("values survive the trip through Neon's driver", async () => {
  const when = new Date('2024-02-29T12:34:56.789Z');
  const text = "ä'😀\\";
  const rows =
    await sql`select ${text}::text a, ${true}::bool b, ${[1, 2]}::int[] c, ${{ d: [null] }}::jsonb d,
    ${when}::timestamptz e, ${null}::int f, 9007199254740993::bigint g`;
  expect(rows).toEqual([
    { a: text, b: true, c: [1, 2], d: { d: [null] }, e: when, f: null, g: '9007199254740993' },
  ]);
});

test('a batch is all or nothing, and its error carries code and constraint', async () => {
  await sql`create table things (id int constraint one_each primary key)`;
  const insert = () => sql`insert into things values (1)`;
  await expect(sql.transaction([insert(), insert()])).rejects.toMatchObject({
    code: '23505',
    constraint: 'one_each',
  });
  expect(await sql`select * from things`).toEqual([]);
});

test("a batch runs under the driver's isolation level and read-only flag", async () => {
  const modes = { isolationLevel: 'Serializable', readOnly: true };
  expect(
    await sql.transaction(
      [sql`show transaction_isolation`, sql`show transaction_read_only`],
      modes,
    ),
  ).toEqual([[{ transaction_isolation: 'serializable' }], [{ transaction_read_only: 'on' }]]);
});

test('like Neon, it takes one statement per query', async () => {
  await expect(sql.query('select 1; select 2')).rejects.toMatchObject({ code: '42601' });
});

test('a wrong password is refused', async () => {
  await expect(neon('postgresql://test:guess@localhost/test')`select 1`).rejects.toMatchObject({
    code: '28P01',
  });
});

test('a statement that a failed batch had, or had not, reached works the next time', async () => {
  const divide = (by) => sql`select 6 / ${by}::int as result`;
  const name = () => sql`select 'after' as name`;
  await expect(sql.transaction([divide(0), name()])).rejects.toMatchObject({ code: '22012' });
  for (const by of [2, 3]) {
    expect(await sql.transaction([divide(by), name(), divide(1)])).toEqual([
      [{ result: 6 / by }],
      [{ name: 'after' }],
      [{ result: 6 }],
    ]);
  }
});

test('more shapes of query than are kept prepared still get their own answers', async () => {
  const numbers = Array.from({ length: 700 }, (_, index) => index);
  const results = await sql.transaction(numbers.map((n) => sql.query(`select ${n} as n${n}`)));
  expect(results).toEqual(numbers.map((n) => [{ [`n${n}`]: n }]));
});

describe('in the same process', () => {
  const connect = (backend, timeoutMs) => {
    const before = neonConfig.fetchFunction;
    const transport = createSqlTransport(backend);
    neonConfig.fetchFunction = (url, init) => transport({ url, ...init }, timeoutMs);
    onTestFinished(() => {
      neonConfig.fetchFunction = before;
    });
  };

  test("rows, counts and Postgres's error codes reach the driver", async () => {
    connect(site.backend, 60_000);
    expect(await sql.query('select 1 as one', [], { fullResults: true })).toMatchObject({
      rowCount: 1,
      rows: [{ one: 1 }],
    });
    await expect(sql.transaction([sql`select require_change(0)`])).rejects.toSatisfy(isLostRace);
  });

  test.each([
    ['fails', () => Promise.reject(new Error('ECONNREFUSED'))],
    ['is silent', () => new Promise(() => undefined)],
  ])('a database that %s counts as down', async (_, query) => {
    connect({ query }, 1);
    await expect(sql`select 1`).rejects.toSatisfy(isDatabaseDown);
  });
});

test('a precompiled statement encodes its values, and keeps a null time null', async () => {
  const insert = precompile((value) =>
    db()
      .insert(outages)
      .values({ scope: 'site', beganAt: value('from'), endedAt: value('to') })
      .returning(),
  );
  expect(await db().batch([insert({ from: 1, to: 2 }), insert({ from: 3, to: null })])).toEqual([
    [{ scope: 'site', beganAt: 1, endedAt: 2 }],
    [{ scope: 'site', beganAt: 3, endedAt: null }],
  ]);
});
