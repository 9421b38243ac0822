// Usage: npm run load -- [--checks]. It starts servers of its own on loopback, and cannot be aimed
// elsewhere. With --checks, each waiting player also reads the game once a turn, as their page does.
import { parseArgs } from 'node:util';
import { ensureBuild } from '../../local/launcher/build';
import { figure, type Row } from '../bench/row';
import { obtainPostgres } from '../support/postgres';
import { withServer } from '../support/server';
import { holdGames } from './steady-play';

const GAMES = { embedded: 400, Postgres: 1000 };
const { checks } = parseArgs({ options: { checks: { type: 'boolean', default: false } } }).values;

async function measure(database: keyof typeof GAMES, url?: string) {
  const options = {
    // Each player has an address of their own, as behind a proxy, so that the limits can stay on.
    args: ['--trust-proxy', '127.0.0.1'],
    env: { LOG_LEVEL: 'warn', ...(url && { DATABASE_URL: url }) },
    startsEmpty: true,
  };
  console.error(`${database}: opening ${GAMES[database]} games …`);
  const rows = await withServer(options, (server) => holdGames(server, GAMES[database], checks));
  return rows.map((row) => ({ database, ...row }));
}

await ensureBuild();
const rows: (Row & { database: string })[] = await measure('embedded');
const postgres = await obtainPostgres();
try {
  const skipped = figure('skipped: install Postgres, or set TEST_DATABASE_URL', 0, 'games');
  rows.push(
    ...(postgres
      ? await measure('Postgres', postgres.url)
      : [{ database: 'Postgres', ...skipped }]),
  );
} finally {
  await postgres?.drop();
}
console.table(rows);
process.exit(rows.every(({ ok }) => ok) ? 0 : 1);
