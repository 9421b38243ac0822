import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { addressOf } from '@/db/production-mark';
import { startSharedServices } from '@/local/shared-services';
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

  test.runIf(process.env.TEST_DATABASE_URL)(
    "of a preview refuses production's database, but not a copy of it",
    async () => {
      const production = await createScratchDatabase();
      const branch = `${production.url}_branch`;
      const nameOf = (url) => new URL(url).pathname.slice(1);
      const deploy = (VERCEL_ENV, direct, pooled = direct) =>
        migrateDeployment({ VERCEL_ENV, DATABASE_URL: pooled, DATABASE_URL_UNPOOLED: direct });

      await Promise.all([
        deploy('production', production.url),
        deploy('production', production.url),
      ]);
      await runSql(process.env.TEST_DATABASE_URL, [
        `create database ${nameOf(branch)} template ${nameOf(production.url)}`,
      ]);
      onTestFinished(async () => {
        await runSql(process.env.TEST_DATABASE_URL, [`drop database ${nameOf(branch)}`]);
        await production.drop();
      });

      await expect(deploy('preview', production.url)).rejects.toThrow("production's database");
      await expect(deploy(undefined, production.url)).rejects.toThrow("production's database");
      await expect(deploy('preview', branch, production.url)).rejects.toThrow(
        "production's database",
      );
      await expect(deploy('preview', branch)).resolves.toBeUndefined();
    },
  );
});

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
