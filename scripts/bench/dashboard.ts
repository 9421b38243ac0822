import { migratePostgres } from '../../db/migrate';
import { addStartingData } from '../../lib/catalogue/starting-data';
import { dayOf } from '../../lib/platform/time';
import { obtainPostgres, runSql } from '../support/postgres';
import { Server } from '../support/server';
import { ApiClient } from './api-client';
import { BUSIEST_PLAYER, CROWD, EVENTS, PLAYERS, standings } from './crowd';
import { atMost, median, millisecondsFor, type Row } from './row';

const ADMIN_PASSWORD = 'only for the benchmark';
const WARM_UP = 30;
const SAMPLES = 100;
const PAGE_SAMPLES = 5;

/** Each path with its budget in milliseconds. */
type Budgets = Readonly<Record<string, readonly [path: string, ms: number]>>;

const LEADERBOARDS: Budgets = {
  'Match-3 leaderboard': ['/api/match3/campaigns/1/leaderboard', 23],
  'Match-3 leaderboard of friends': ['/api/match3/campaigns/1/leaderboard?friends=true', 18],
  'Match-3 daily ranking': ['/api/match3/daily', 36],
  'a daily’s leaderboard': [`/api/dailies/match3/${dayOf(Date.now())}/leaderboard`, 36],
  'the weekly table': ['/api/dailies/week', 36],
  'Today, with 50 friends': ['/api/dailies', 18],
  'Connect Four leaderboard': ['/api/connect-four/leaderboard', 25],
  'Connect Four leaderboard of friends': ['/api/connect-four/leaderboard?friends=true', 14],
};

const SEARCHES: Budgets = {
  'player search, common word': ['/api/admin/players?q=otter', 24],
  'player search, rare word': ['/api/admin/players?q=4711', 15],
  'player search, no match': ['/api/admin/players?q=nobody', 15],
};

/** The requests of each page, in the order in which it makes them. Those in one list go together. */
const PAGES = {
  overview: [['metrics/overview', 'metrics/habits', 'metrics/live']],
  levels: [['metrics/campaigns'], ['metrics/levels?game=match3&campaign=1']],
  'players and one player': [['players'], [`players/${BUSIEST_PLAYER}`]],
  editor: [['match3/campaigns'], ['match3/campaigns/1']],
  'errors, reports and audit log': [['metrics/errors'], ['reports'], ['audit']],
};

/** Leaderboards, search and dashboard on a real Postgres that holds a crowd. */
export async function measureDashboard(): Promise<Row[]> {
  const database = await obtainPostgres();
  if (!database) {
    console.error('The dashboard needs a real Postgres. Install one, or set TEST_DATABASE_URL.');
    return [atMost(0, 'dashboard: not measured without Postgres', 1, 'missing')];
  }
  const server = new Server({ env: { DATABASE_URL: database.url, ADMIN_PASSWORD } });
  try {
    console.error(`Making up ${PLAYERS} players and ${EVENTS} events …`);
    await migratePostgres(database.url, addStartingData);
    await server.start();
    const player = await ApiClient.guest(server.url);
    const admin = await ApiClient.guest(server.url);
    await admin.signIn('admin', ADMIN_PASSWORD);
    // The first look at the daily challenge creates it.
    await player.call('/api/match3/daily');
    await runSql(database.url, [...CROWD, ...standings(player.id), 'vacuum analyze', 'checkpoint']);

    return [
      ...(await timeReads(player, LEADERBOARDS)),
      ...(await timeReads(admin, SEARCHES)),
      ...(await timePages(admin)),
    ];
  } finally {
    await server.dispose();
    await database.drop();
  }
}

async function timeReads(client: ApiClient, budgets: Budgets): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, [path, budget]] of Object.entries(budgets)) {
    const times: number[] = [];
    for (let count = 0; count < WARM_UP + SAMPLES; count++) {
      times.push(await millisecondsFor(() => client.call(path)));
    }
    rows.push(atMost(budget, `${name}: median`, median(times.slice(WARM_UP)), 'ms'));
  }
  return rows;
}

async function timePages(admin: ApiClient): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, steps] of Object.entries(PAGES)) {
    const times: number[] = [];
    for (let count = 0; count < PAGE_SAMPLES; count++) {
      times.push(
        await millisecondsFor(async () => {
          for (const paths of steps) {
            await Promise.all(paths.map((path) => admin.call(`/api/admin/${path}`)));
          }
        }),
      );
    }
    rows.push(atMost(1000, `dashboard, ${name}: median`, median(times), 'ms'));
  }
  return rows;
}
