import { randomBytes, randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ownDatabaseUrl } from '@/db/preview-database';
import { addressOf } from '@/db/production-mark';
import { startSharedServices } from '@/local/shared-services';
import { openPostgres } from '@/local/sql/postgres';
import { serveSql } from '@/local/sql/service';
import { checkEdgeSizes } from '@/scripts/deploy/edge-sizes';
import { checkSettings, migrateDeployment } from '@/scripts/deploy/vercel';
import { createScratchDatabase, runSql } from '@/scripts/support/postgres';

const COMPLETE = {
  DATABASE_URL: 'postgresql://me:pw@ep-one-pooler.eu.neon.example/main?sslmode=require',
  DATABASE_URL_UNPOOLED: 'postgresql://other:pw@EP-one.eu.neon.example:5432/main',
  KV_REST_API_URL: 'https://kv.example',
  KV_REST_API_TOKEN: 'token',
  ABLY_API_KEY: 'app.key:secret',
  AUTH_SECRET: 'secret',
  ADMIN_PASSWORD: 'secret',
  CRON_SECRET: 'secret',
};

describe('a deployment', () => {
  test.each(Object.keys(COMPLETE))('fails without %s, and names it', (name) => {
    expect(() => checkSettings(COMPLETE)).not.toThrow();
    expect(() => checkSettings({ ...COMPLETE, [name]: ' ' })).toThrow(`missing: ${name}.`);
  });

  test('will not migrate through the pooler, whose address is the same database', () => {
    expect(() =>
      checkSettings({ ...COMPLETE, DATABASE_URL_UNPOOLED: COMPLETE.DATABASE_URL }),
    ).toThrow('-pooler');
    expect(addressOf(COMPLETE.DATABASE_URL)).toBe(addressOf(COMPLETE.DATABASE_URL_UNPOOLED));
  });

  test('fails if an edge route has 1 MB after gzip', () => {
    const folder = mkdtempSync(join(tmpdir(), 'spielkiste-build-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, 'server'));
    const functions = { '/api/x': { files: ['a.js', 'b.js'] } };
    writeFileSync(join(folder, 'server/middleware-manifest.json'), JSON.stringify({ functions }));
    writeFileSync(join(folder, 'a.js'), randomBytes(600_000));
    writeFileSync(join(folder, 'b.js'), 'x'.repeat(2_000_000));
    expect(() => checkEdgeSizes(folder)).not.toThrow();
    writeFileSync(join(folder, 'b.js'), randomBytes(400_000));
    expect(() => checkEdgeSizes(folder)).toThrow('/api/x has');
  });

  test("of a preview names a database for its branch, and production's names the given one", () => {
    const urlOf = (VERCEL_ENV, VERCEL_GIT_COMMIT_REF) =>
      ownDatabaseUrl(COMPLETE.DATABASE_URL, { VERCEL_ENV, VERCEL_GIT_COMMIT_REF });
    expect([urlOf('production', 'main'), urlOf()]).toEqual(Array(2).fill(COMPLETE.DATABASE_URL));

    const long = 'x'.repeat(200);
    const branches = [undefined, 'a/b', 'a-b', 'A-b', 'ä"; --', `${long}1`, `${long}2`];
    const urls = branches.map((branch) => urlOf('preview', branch));
    expect(new Set(urls).size).toBe(branches.length);
    for (const url of urls) {
      expect(url.replace(/\/preview_\w{1,55}\?/, '/main?')).toBe(COMPLETE.DATABASE_URL);
    }
  });

  test.runIf(process.env.TEST_DATABASE_URL)(
    "of a preview refuses production's database, and beside a copy of it serves its own",
    async () => {
      const production = await createScratchDatabase();
      const copy = `${production.url}_branch`;
      const preview = { VERCEL_ENV: 'preview', VERCEL_GIT_COMMIT_REF: randomUUID() };
      const own = ownDatabaseUrl(copy, preview);
      const nameOf = (url) => new URL(url).pathname.slice(1);
      const deploy = (env, direct, pooled = direct) =>
        migrateDeployment({ ...env, DATABASE_URL: pooled, DATABASE_URL_UNPOOLED: direct });

      await Promise.all([1, 2].map(() => deploy({ VERCEL_ENV: 'production' }, production.url)));
      await runSql(production.url, [addPlayer('Ada')]);
      await runSql(process.env.TEST_DATABASE_URL, [
        `create database ${nameOf(copy)} template ${nameOf(production.url)}`,
      ]);
      onTestFinished(async () => {
        const drops = [copy, own].map(
          (url) => `drop database if exists ${nameOf(url)} with (force)`,
        );
        await runSql(process.env.TEST_DATABASE_URL, drops);
        await production.drop();
      });

      await expect(deploy(preview, production.url)).rejects.toThrow("production's database");
      await expect(deploy({}, production.url)).rejects.toThrow("production's database");
      await expect(deploy(preview, copy, production.url)).rejects.toThrow("production's database");
      await Promise.all([deploy(preview, copy), deploy(preview, copy)]);

      // The gateway stands for Neon, and refuses any connection string but that of `own`.
      const neon = await serveSql(openPostgres(own), withPassword(own));
      const settings = { DATABASE_URL: withPassword(copy), SPIELKISTE_SQL_ENDPOINT: neon.url };
      for (const [name, value] of Object.entries({ ...preview, ...settings })) {
        vi.stubEnv(name, value);
      }
      vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => new AbortController().signal);
      const { db } = await import('@/db/client');
      expect((await db().execute('select name from players')).rows).toEqual([]);
      await db().execute(addPlayer('Bo'));
      await neon.close();

      await deploy(preview, copy);
      const names = await Promise.all([production.url, copy, own].map(playersIn));
      expect(names).toEqual([['Ada'], ['Ada'], ['Bo']]);
    },
  );
});

function addPlayer(name) {
  return `insert into players (id, name, email) values (gen_random_uuid(), '${name}', '${name}')`;
}

function withPassword(url) {
  return Object.assign(new URL(url), { protocol: 'postgresql:', password: 'secret', search: '' })
    .href;
}

async function playersIn(url) {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query('select name from players').finally(() => client.end());
  return rows.map(({ name }) => name);
}

describe('the doctor', () => {
  /** The KV client keeps its first settings, so each examination loads it anew. */
  async function examine(settings) {
    vi.resetModules();
    vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => new AbortController().signal);
    for (const name of [
      ...Object.keys(COMPLETE),
      'UPSTASH_REDIS_REST_URL',
      'UPSTASH_REDIS_REST_TOKEN',
      ...Object.keys(settings),
    ]) {
      vi.stubEnv(name, settings[name] ?? '');
    }
    const findings = await (await import('@/scripts/deploy/examine')).examineServices();
    return findings.map(({ state, text }) => `${state}: ${text}`);
  }

  test('says what works, what is not set, and what is wrong, without a password', async () => {
    const shared = await startSharedServices({ kv: 'kv', relay: 'relay-secret', auth: 'x' });
    const stopped = await startSharedServices({ kv: 'kv', relay: 'relay-secret', auth: 'x' });
    await stopped.close();
    onTestFinished(shared.close);

    expect(await examine(shared.settings)).toEqual(
      [/^not set/, /^works/, /^works/].map((form) => expect.stringMatching(form)),
    );
    const findings = await examine({
      ...shared.settings,
      DATABASE_URL: stopped.settings.KV_REST_API_URL.replace('http://', 'postgres://me:hidden@'),
      KV_REST_API_TOKEN: 'wrong',
      ABLY_API_KEY: 'local.relay:wrong',
    });
    expect(findings).toEqual(
      [
        /^broken: DATABASE_URL.*ECONNREFUSED/,
        /^broken: KV_REST.*Unauthorized/,
        /^broken: ABLY_API_KEY.*credentials/,
      ].map((form) => expect.stringMatching(form)),
    );
    expect(findings.join()).not.toContain('hidden');
    expect((await examine({ KV_REST_API_TOKEN: 'alone' }))[1]).toBe(
      'broken: KV_REST_API_URL is missing.',
    );
  });
});
