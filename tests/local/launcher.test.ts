import { mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { addressesFor } from '@/local/launcher/addresses';
import { loadSecrets, lockDataFolder } from '@/local/launcher/data-folder';
import { parseOptions } from '@/local/launcher/options';
import { isNeon, provideDatabase, provideKv, provideRealtime } from '@/local/launcher/services';
import { sourceHash } from '@/local/source-hash.mjs';

let folder;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'spielkiste-'));
  return () => rmSync(folder, { recursive: true });
});

describe('options', () => {
  test('have defaults, and take both spellings', () => {
    expect(parseOptions([])).toMatchObject({
      port: 3000,
      host: '127.0.0.1',
      dataDir: resolve('.data'),
    });
    expect(parseOptions(['--port=80', '--host', '0.0.0.0'])).toMatchObject({
      port: 80,
      host: '0.0.0.0',
    });
  });

  test('--trust-proxy takes a list, with spaces, or comes again', () => {
    const args = ['--trust-proxy', ' 127.0.0.1 , 10.0.0.0 / 8,::1', '--trust-proxy=Loopback'];
    expect(parseOptions(args).trustedProxies).toEqual([
      '127.0.0.1',
      '10.0.0.0/8',
      '::1',
      'loopback',
    ]);
    expect(parseOptions([]).trustedProxies).toEqual([]);
  });

  test.each([
    ...['', '1', 'true', 'proxy.example', '10.0.0.0/33', '127.0.0.1:80', '10.0.0.1 10.0.0.2'].map(
      (bad) => [['--trust-proxy', `::1,${bad}`], `not "${bad}"`],
    ),
    [['--port', 'abc'], '--port must be a number'],
    [['--port', '70000'], '--port must be a number'],
    [['--port'], '--port'],
    [['--prot', '1'], "Unknown option '--prot'"],
    [['--data-dir', ''], '--data-dir must not be empty'],
  ])('%j names what is wrong', (args, message) => {
    expect(() => parseOptions(args)).toThrow(message);
  });
});

test("the LAN address is a real adapter's, and only there when the host allows it", () => {
  const ipv4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const interfaces = {
    lo: ipv4('127.0.0.1', true),
    docker0: ipv4('198.51.100.1'),
    wlan0: ipv4('192.0.2.7'),
  };
  expect(addressesFor('0.0.0.0', 3000, interfaces)).toEqual({
    local: 'http://127.0.0.1:3000',
    lan: 'http://192.0.2.7:3000',
  });
  expect(addressesFor('192.0.2.7', 80, interfaces).lan).toBe('http://192.0.2.7:80');
  expect(addressesFor('::1', 3000, interfaces)).toEqual({
    local: 'http://[::1]:3000',
    lan: undefined,
  });
});

describe('the data folder', () => {
  test('has one owner at a time', async () => {
    const lock = await lockDataFolder(folder);
    await expect(lockDataFolder(folder)).rejects.toThrow(`in use by process ${process.pid}`);
    lock.close();
    (await lockDataFolder(folder)).close();
  });

  test.each([
    ['a process id that was handed out again', (lock) => lock],
    ['a half-written lock', (lock) => lock.slice(0, 5)],
  ])('is not blocked by %s', async (_, damage) => {
    const file = join(folder, 'lock.json');
    const crashed = await lockDataFolder(folder);
    const leftOver = readFileSync(file, 'utf8');
    crashed.close();
    writeFileSync(file, damage(leftOver));

    const lock = await lockDataFolder(folder);
    expect(JSON.parse(readFileSync(file, 'utf8')).pid).toBe(process.pid);
    lock.close();
  });

  test('keeps its secrets, also through a Windows editor, and does not replace damaged ones', () => {
    const file = join(folder, 'secrets.json');
    const secrets = loadSecrets(folder);
    writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
    expect(loadSecrets(folder)).toEqual(secrets);

    writeFileSync(file, '{"auth":');
    expect(() => loadSecrets(folder)).toThrow('secrets.json is damaged');
    expect(readFileSync(file, 'utf8')).toBe('{"auth":');
  });
});

test("the source hash follows the source's content, and nothing else", () => {
  mkdirSync(join(folder, 'lib'));
  writeFileSync(join(folder, 'lib/a.ts'), 'one');
  const before = sourceHash(folder);

  utimesSync(join(folder, 'lib/a.ts'), 0, 0);
  writeFileSync(join(folder, 'README.md'), 'text');
  writeFileSync(join(folder, 'lib/.DS_Store'), 'noise');
  expect(sourceHash(folder)).toBe(before);
  writeFileSync(join(folder, 'lib/a.ts'), 'two');
  expect(sourceHash(folder)).not.toBe(before);
});

describe('each setting switches its own service', () => {
  const secrets = { auth: 'a', database: 'b', kv: 'c', relay: 'd' };

  test.each([
    [{}, [true, true]],
    [{ KV_REST_API_URL: 'https://kv.example', KV_REST_API_TOKEN: 't' }, [false, true]],
    [
      { UPSTASH_REDIS_REST_URL: 'https://kv.example', UPSTASH_REDIS_REST_TOKEN: 't' },
      [false, true],
    ],
    [{ ABLY_API_KEY: 'app.key:secret' }, [true, false]],
  ])('with %j, KV and relay are local: %j', async (env, areLocal) => {
    const provisions = [await provideKv(env, secrets), await provideRealtime(env, secrets)];
    await Promise.all(provisions.map(({ local }) => local?.close()));
    expect(provisions.map(({ local }) => local !== undefined)).toEqual(areLocal);
    expect(provisions.map(({ settings }) => Object.keys(settings).length > 0)).toEqual(areLocal);
  });

  test('half a setting is an error, not a silent fallback', async () => {
    await expect(provideKv({ KV_REST_API_URL: 'https://kv.example' }, secrets)).rejects.toThrow(
      'KV_REST_API_TOKEN is missing',
    );
    await expect(provideRealtime({ ABLY_API_KEY: 'secret' }, secrets)).rejects.toThrow(
      'ABLY_API_KEY must be',
    );
    await expect(provideDatabase({ DATABASE_URL: 'mysql://x' }, secrets, folder)).rejects.toThrow(
      'DATABASE_URL must',
    );
  });

  test('only Neon is reached without the gateway', () => {
    expect(isNeon('postgres://u:p@ep-a-pooler.eu-central-1.aws.neon.tech/db?sslmode=require')).toBe(
      true,
    );
    expect(isNeon('postgres://u:neon.tech@db.example/neon.tech')).toBe(false);
  });
});
