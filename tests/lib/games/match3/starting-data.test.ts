import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { expect, test } from 'vitest';
import { migrationsFolder } from '@/db/migrate';
import { addStartingData } from '@/lib/catalogue/starting-data';

test('a later start keeps what an admin has changed or deleted, and adds nothing twice', async () => {
  const client = await PGlite.create();
  const database = drizzle({ client, casing: 'snake_case' });
  const contents = async () =>
    (
      await client.exec(
        ['campaigns', 'levels', 'objectives']
          .map((table) => `select * from match3.match3_${table} order by id`)
          .join(';'),
      )
    ).map(({ rows }) => rows);
  await migrate(database, { migrationsFolder });
  await addStartingData(database);
  expect((await contents())[1]).toHaveLength(180);

  await client.exec(`
    update match3.match3_levels set move_limit = 99 where id = 1;
    delete from match3.match3_levels where id = 2;
    delete from match3.match3_campaigns where theme = 'frost'`);
  const edited = await contents();
  await addStartingData(database);
  expect(await contents()).toEqual(edited);
  await client.close();
});
