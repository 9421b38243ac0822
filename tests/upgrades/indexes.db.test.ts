import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sql } from '../lib/platform/playing';
import { serveSite } from '../support/site';

serveSite();

// drizzle-kit changes a generated column by dropping it, and forgets the indexes that go with it.
test('the migrations leave every index that the schema names', async () => {
  const folder = 'db/migrations/meta';
  const latest = readdirSync(folder)
    .sort()
    .findLast((name) => name.endsWith('_snapshot.json'));
  const { tables } = JSON.parse(readFileSync(`${folder}/${latest}`, 'utf8'));
  const named = Object.values(tables).flatMap(({ indexes }) => Object.keys(indexes));
  const present = (await sql('select indexname from pg_indexes')).map((row) => row.indexname);
  expect(named).toContain('players_by_word');
  expect(named.filter((name) => !present.includes(name))).toEqual([]);
});
