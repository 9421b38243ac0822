import { join } from 'node:path';
import { migratePostgres } from '../../db/migrate';
import { addStartingData } from '../../lib/catalogue/starting-data';
import type { Backups } from '../../lib/platform/host';
import type * as Api from '../api/entry';
import { startBackups } from '../backups/service';
import { type Service, serveOnLoopback } from '../http';
import { createKvGateway, createKvTransport } from '../kv/gateway';
import { KeyValueStore } from '../kv/store';
import { type Relay, startRelay } from '../relay/relay';
import { type Environment, malformedSettings, settingIn } from '../setting-faults';
import type { Backend } from '../sql/backend';
import { openEmbedded } from '../sql/embedded';
import { createSqlTransport } from '../sql/gateway';
import { openPostgres } from '../sql/postgres';
import { serveSql } from '../sql/service';
import type { Secrets } from './data-folder';
import { reasonOf, StartError } from './start-error';

/** One of the three services: the one that the environment names, or else a local one. */
export interface Provision<Local extends Service = Service> {
  /** For the person at the terminal. Never contains a secret. */
  readonly description: string;
  /** What the app's environment needs to reach it. */
  readonly settings: Readonly<Record<string, string>>;
  readonly local?: Local;
  /** Lets the API in this process call a local service directly. */
  connect?(api: typeof Api): void;
}

export async function provideDatabase(
  env: Environment,
  secrets: Secrets,
  dataDir: string,
): Promise<Provision & { readonly backups?: Backups & { close(): Promise<void> } }> {
  const url = env.DATABASE_URL?.trim();
  const connectionString = `postgresql://spielkiste:${secrets.database}@localhost/spielkiste`;
  async function provideLocally(description: string, backend: Backend): Promise<Provision> {
    const local = await serveSql(backend, connectionString);
    return {
      description,
      local,
      settings: { DATABASE_URL: connectionString, SPIELKISTE_SQL_ENDPOINT: local.url },
      connect: (api) => api.connectDatabase(createSqlTransport(backend)),
    };
  }

  if (!url) {
    const folder = join(dataDir, 'postgres');
    const backend = await openEmbedded(folder).catch((error: unknown) => {
      throw new StartError(`The database in ${folder} could not be opened: ${reasonOf(error)}`);
    });
    const provision = await provideLocally(`embedded, in ${dataDir}`, backend);
    return { ...provision, backups: await startBackups(dataDir, backend) };
  }

  refuseMalformed(env, 'DATABASE_URL');
  const directUrl = env.DATABASE_URL_UNPOOLED?.trim() || url;
  await migratePostgres(directUrl, addStartingData).catch((error: unknown) => {
    throw new StartError(`The database in DATABASE_URL could not be migrated: ${reasonOf(error)}`);
  });
  if (isNeon(url)) {
    return { description: 'Neon', settings: {} };
  }
  return provideLocally('Postgres, from DATABASE_URL', openPostgres(directUrl));
}

/** Only Neon speaks the driver's HTTP protocol itself. */
export function isNeon(url: string): boolean {
  return URL.canParse(url) && new URL(url).hostname.endsWith('.neon.tech');
}

export async function provideKv(env: Environment, secrets: Secrets): Promise<Provision> {
  const url = settingIn(env, 'KV_REST_API_URL');
  const token = settingIn(env, 'KV_REST_API_TOKEN');
  if (!url && !token) {
    const store = new KeyValueStore();
    const local = await serveOnLoopback(createKvGateway(secrets.kv, store));
    return {
      description: 'in memory',
      local,
      settings: { KV_REST_API_URL: local.url, KV_REST_API_TOKEN: secrets.kv },
      connect: (api) => api.connectKv(createKvTransport(store)),
    };
  }
  if (!url || !token) {
    throw new StartError(
      `${url ? 'KV_REST_API_TOKEN' : 'KV_REST_API_URL'} is missing. Set both KV variables, or neither.`,
    );
  }
  refuseMalformed(env, 'KV_REST_API_URL');
  return { description: 'from KV_REST_API_URL', settings: {} };
}

export async function provideRealtime(
  env: Environment,
  secrets: Secrets,
): Promise<Provision<Relay>> {
  const ablyKey = env.ABLY_API_KEY?.trim();
  if (!ablyKey) {
    const apiKey = `local.relay:${secrets.relay}`;
    const local = await startRelay(apiKey);
    return {
      description: 'local relay',
      local,
      settings: { ABLY_API_KEY: apiKey, SPIELKISTE_RELAY_ENDPOINT: local.url },
      connect: (api) => api.connectPublisher(local.publish),
    };
  }
  refuseMalformed(env, 'ABLY_API_KEY');
  return { description: env.SPIELKISTE_RELAY_ENDPOINT ? 'shared relay' : 'Ably', settings: {} };
}

function refuseMalformed(env: Environment, prefix: string): void {
  const fault = malformedSettings(env).find((sentence) => sentence.startsWith(prefix));
  if (fault) {
    throw new StartError(fault);
  }
}
