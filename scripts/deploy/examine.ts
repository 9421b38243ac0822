import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { neon } from '@neondatabase/serverless';
import Ably from 'ably';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import pg from 'pg';
import { migrationsFolder } from '../../db/migrate';
import { addressOf } from '../../db/production-mark';
import { kv } from '../../lib/platform/kv';
import { publish } from '../../lib/platform/realtime/publish';
import { issueTicket } from '../../lib/platform/realtime/token';
import { isNeon } from '../../local/launcher/services';
import { reasonOf } from '../../local/launcher/start-error';
import { malformedSettings, settingIn } from '../../local/setting-faults';
import { connectToRelay } from '../support/relay-client';

const TIME_LIMIT_MS = 10_000;

export interface Finding {
  readonly service: string;
  readonly state: 'works' | 'broken' | 'not set';
  readonly text: string;
}

const SERVICES = [
  { service: 'Database', settings: ['DATABASE_URL'], attempt: tryDatabase },
  { service: 'KV', settings: ['KV_REST_API_URL', 'KV_REST_API_TOKEN'], attempt: tryKv },
  { service: 'Real time', settings: ['ABLY_API_KEY'], attempt: tryRealtime },
];

const setting = (name: string) => settingIn(process.env, name) ?? '';

/** Uses each configured service as the site would. It changes nothing that lasts. */
export function examineServices(): Promise<Finding[]> {
  return Promise.all(
    SERVICES.map(async ({ service, settings, attempt }): Promise<Finding> => {
      const missing = settings.filter((name) => !setting(name));
      const malformed = malformedSettings(process.env).find((fault) =>
        settings.some((name) => fault.startsWith(name)),
      );
      if (missing.length === settings.length) {
        return { service, state: 'not set', text: 'npm start uses the local one.' };
      }
      if (malformed || missing.length > 0) {
        return { service, state: 'broken', text: malformed ?? `${missing} is missing.` };
      }
      try {
        return { service, state: 'works', text: await inTime(attempt()) };
      } catch (error) {
        return {
          service,
          state: 'broken',
          text: `${settings.join(' or ')}: ${withoutPasswords(reasonOf(error))}`,
        };
      }
    }),
  );
}

async function tryDatabase(): Promise<string> {
  const url = setting('DATABASE_URL');
  const direct = setting('DATABASE_URL_UNPOOLED') || url;
  if (isNeon(url)) {
    await neon(url).query('select 1');
    if (addressOf(url) !== addressOf(direct)) {
      throw new Error('DATABASE_URL_UNPOOLED leads to another database.');
    }
  } else if (direct !== url) {
    await countMigrations(url);
  }
  const applied = await countMigrations(direct).catch((error: unknown) => {
    throw direct === url ? error : new Error(`DATABASE_URL_UNPOOLED fails: ${reasonOf(error)}`);
  });
  const waiting = readMigrationFiles({ migrationsFolder }).length - applied;
  return [
    waiting > 0
      ? `${waiting} migrations wait for the next start or deployment.`
      : 'All migrations are applied.',
    isNeon(url) ? '' : 'It is not Neon, so only npm start can use it.',
  ]
    .join(' ')
    .trim();
}

async function countMigrations(connectionString: string): Promise<number> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: TIME_LIMIT_MS });
  await client.connect();
  try {
    const table = 'drizzle.__drizzle_migrations';
    const exists = (await client.query('select to_regclass($1) as name', [table])).rows[0].name;
    return exists ? Number((await client.query(`select from ${table}`)).rowCount) : 0;
  } finally {
    await client.end();
  }
}

async function tryKv(): Promise<string> {
  await kv().add(`doctor:${randomUUID()}`, 1, 10);
  return 'It took a write.';
}

async function tryRealtime(): Promise<string> {
  const grant = { events: ['subscribe', 'presence'] } as const;
  const { token, channel: name } = await issueTicket('doctor', 'player', randomUUID(), grant);
  const relay = setting('SPIELKISTE_RELAY_ENDPOINT');
  const client = relay
    ? connectToRelay(Number(new URL(relay).port), { token })
    : new Ably.Realtime({ token, logLevel: 0 });
  try {
    const channel = client.channels.get(name);
    await inTime(channel.attach());
    await inTime(channel.presence.enter());
    await inTime(
      new Promise((resolve, reject) => {
        channel.subscribe(resolve).catch(reject);
        publish(name, 'doctor', [{ name: 'Hello', data: {} }], (_level, _event, fields) =>
          reject(new Error(`Publishing failed: ${fields?.answer ?? fields?.error}`)),
        );
      }),
    );
    return 'A message reached a present listener.';
  } finally {
    client.close();
  }
}

async function inTime<T>(work: Promise<T>): Promise<T> {
  const tooLate = setTimeout(TIME_LIMIT_MS, undefined, { ref: false }).then(() => {
    throw new Error(`No answer within ${TIME_LIMIT_MS / 1000} s.`);
  });
  return Promise.race([work, tooLate]);
}

/** Drivers quote a connection string that they cannot read. */
function withoutPasswords(text: string): string {
  return text.replace(/:\/\/\S*@/g, '://…@');
}
