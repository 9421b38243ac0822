import { neon, neonConfig } from '@neondatabase/serverless';
import { beforeEach, expect, test } from 'vitest';
import { serveSite } from '../support/site';

const site = serveSite();
let sql;

beforeEach(() => {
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
