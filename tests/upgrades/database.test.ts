import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { migrationsFolder } from '@/db/migrate';
import { record } from '@/lib/games/autobattler/client/fight/recording';
import { CAMPAIGNS } from '@/lib/games/match3/content/campaigns';
import { Client, serveSite } from '../support/site';

const FIXTURES = 'tests/upgrades/fixtures';
const dumps = readdirSync(FIXTURES)
  .filter((name) => name.startsWith('database-'))
  .map((name) => ({ name, ...JSON.parse(readFileSync(join(FIXTURES, name), 'utf8')) }));

/** A data folder as the dump's release left it. Opening it runs the migrations since. */
async function folderOf({ migrations, tables }) {
  const parent = mkdtempSync(join(tmpdir(), 'spielkiste-'));
  const early = join(parent, 'migrations');
  cpSync(migrationsFolder, early, { recursive: true });
  const journalFile = join(early, 'meta/_journal.json');
  const journal = JSON.parse(readFileSync(journalFile, 'utf8'));
  writeFileSync(
    journalFile,
    JSON.stringify({ ...journal, entries: journal.entries.slice(0, migrations) }),
  );

  const folder = join(parent, 'postgres');
  const database = await PGlite.create(folder);
  await migrate(drizzle({ client: database }), { migrationsFolder: early });
  // Without the checks of foreign keys, the tables can be filled in any order.
  await database.exec('set session_replication_role = replica');
  for (const [table, rows] of Object.entries(tables)) {
    const columns = Object.keys(rows[0]).map((name) => `"${name}"`);
    await database.query(
      `insert into ${table} (${columns}) overriding system value select ${columns} from json_populate_recordset(null::${table}, $1)`,
      [rows],
    );
  }
  // A real database has counted past the ids that it holds.
  for (const table of ['campaigns', 'levels', 'objectives'].map(
    (name) => `match3.match3_${name}`,
  )) {
    await database.exec(
      `select setval(pg_get_serial_sequence('${table}', 'id'), max(id)) from ${table}`,
    );
  }
  await database.close();
  return { folder, drop: () => rmSync(parent, { recursive: true }) };
}

describe('a name on a seat that a reset had cut from its player', () => {
  const dump = structuredClone(dumps.find(({ name }) => name === 'database-11.json'));
  const [game] = dump.tables['connect_four.games'];
  game.first_player_id = null;
  beforeAll(() => vi.resetModules());
  const site = serveSite(() => folderOf(dump));

  test('is removed, and no other', async () => {
    const query = `select first_name, second_name from connect_four.games where id = '${game.id}'`;
    expect((await site.backend.query({ query, params: [] })).rows).toEqual([
      ['?', game.second_name],
    ]);
  });
});

describe("a released site's Match-3", () => {
  const dump = structuredClone(dumps.find(({ name }) => name === 'database-11.json'));
  const levelsBefore = dump.tables['match3.match3_levels'];
  Object.assign(
    levelsBefore.find(({ id }) => id === 3),
    { revision: 2, move_limit: 99 },
  );
  beforeAll(() => vi.resetModules());
  const site = serveSite(() => folderOf(dump));

  test('gains two campaigns and generous first levels, but keeps what an admin saved', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: dump.madeAt });
    vi.stubEnv('AUTH_SECRET', dump.secret);
    const client = Object.assign(new Client(), { cookie: dump.cookie });
    expect((await client.get('/api/match3/overview')).body).toMatchObject([
      { theme: 'vault', difficulty: 'easy', levelCount: 3, levelsCompleted: 1 },
      { theme: 'grove', levelCount: 30 },
      { theme: 'works', levelCount: 30 },
    ]);
    const [first, second] = CAMPAIGNS[0].levels.map(({ level }) => level.moveLimit);
    const { levels } = (await client.get('/api/match3/campaigns/1')).body;
    expect([levels.map(({ moveLimit }) => moveLimit), levels[1].objectives[2].target]).toEqual([
      [first, second, 99],
      second,
    ]);
    const query = 'select id from match3.match3_levels where is_generous order by id';
    expect((await site.backend.query({ query, params: [] })).rows.flat().map(Number)).toEqual([
      1, 2,
    ]);
  });
});

describe.each(dumps)('$name', (dump) => {
  // The database client keeps the first address that it is given.
  beforeAll(() => vi.resetModules());
  const site = serveSite(() => folderOf(dump));

  test('opens whole: every row is there, and its player is told the same and plays on', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: dump.madeAt });
    vi.stubEnv('AUTH_SECRET', dump.secret);
    for (const [table, rows] of Object.entries(dump.tables)) {
      const counted = await site.backend.query({
        query: `select count(*) from ${table}`,
        params: [],
      });
      expect(Number(counted.rows[0][0]), table).toBeGreaterThanOrEqual(rows.length);
    }

    const uncounted = `select from saves left join storage_use using (player_id)
      group by player_id having sum(octet_length(data)) > coalesce(max(bytes), 0)`;
    expect((await site.backend.query({ query: uncounted, params: [] })).rows).toEqual([]);

    const withoutRun = `select from match3.match3_challenge_entries
      join match3.match3_challenges as daily on daily.id = challenge_id
      where daily.day is not null and attempt_id not in (select id from runs)`;
    expect((await site.backend.query({ query: withoutRun, params: [] })).rows).toEqual([]);

    const client = Object.assign(new Client(), { cookie: dump.cookie });
    for (const [path, answer] of Object.entries(dump.answers)) {
      expect((await client.get(path)).body, path).toMatchObject(answer);
    }
    for (const [path, body] of Object.entries(dump.nextSteps)) {
      expect((await client.post(path, body)).outcome, path).toBe('200');
    }
    for (const { game_id } of (await client.get('/api/autobattler/games')).body.games) {
      const path = `/api/autobattler/games/${game_id}`;
      const { last_fight } = (await client.get(path)).body;
      expect(record(last_fight), 'the last fight can be watched').not.toBeNull();
      await client.post(`${path}/autoplay`);
      expect((await client.get(path)).body.phase).toBe('finished');
    }
    expect(
      (await site.backend.query({ query: 'select from active_days', params: [] })).rows,
    ).not.toEqual([]);
  });
});
