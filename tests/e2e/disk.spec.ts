import { randomBytes } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { bytesIn } from '../../scripts/support/folder-size';
import { expect, test } from './support/fixtures';

const MIB = 2 ** 20;
/** Random, so that Postgres cannot compress it. */
const filler = randomBytes(380 * 1024).toString('base64');

let disk;

test.beforeEach(() => {
  disk = mkdtempSync(join(tmpdir(), 'spielkiste-disk-'));
});
test.afterEach(() => rmSync(disk, { recursive: true }));

const onFaultyDisk = (kind) => ({
  RATE_LIMITS: 'off',
  NODE_OPTIONS: `--require "${resolve('tests/support/faulty-disk.cjs')}"`,
  FAULTY_DISK: disk,
  FAULTY_DISK_KIND: kind,
});

/** One slot, whose content counts its acknowledged writes. */
function slotOn(server, request, name = 'a') {
  const url = () => `${server.url}/api/saves/dungeon/${name}`;
  return {
    acknowledged: 0,
    async write(padding = '') {
      const data = { revision: this.acknowledged, data: { count: this.acknowledged + 1, padding } };
      const status = (await request.put(url(), { data, timeout: 30_000 })).status();
      this.acknowledged += Number(status === 200);
      return status;
    },
    stored: async () => (await (await request.get(url())).json()).data?.count,
  };
}

/** Replaces a folder's content with what had been synced, and nothing else. */
function cutPower(folder) {
  const rebuild = (path, id) => {
    const kept = join(disk, id);
    for (const entry of existsSync(kept) ? JSON.parse(readFileSync(kept, 'utf8')) : []) {
      const place = join(path, entry.name);
      if (entry.isFolder) {
        mkdirSync(place);
        rebuild(place, entry.id);
      } else if (existsSync(join(disk, entry.id))) {
        copyFileSync(join(disk, entry.id), place);
      } else {
        writeFileSync(place, '');
      }
    }
  };
  const { ino, birthtimeNs } = statSync(folder, { bigint: true });
  rmSync(folder, { recursive: true });
  mkdirSync(folder);
  rebuild(folder, `${ino}-${birthtimeNs}`);
}

test('a missing secrets.json stops the start, unless a flag accepts new secrets @no-browser', async ({
  newServer,
}) => {
  const args = [];
  const server = await newServer({ args }).start();
  await server.stop();
  const file = join(server.dataDir, 'secrets.json');
  rmSync(file);
  await expect(server.start()).rejects.toThrow(
    /^Exit code 1: \S+secrets\.json is missing[^\n]+--accept-new-secrets\.\n$/,
  );
  expect(existsSync(file)).toBe(false);

  args.push('--accept-new-secrets');
  await server.start();
  expect(existsSync(file)).toBe(true);
});

test('overwritten saves do not pile up on the disk @no-browser', async ({ newServer, request }) => {
  const server = await newServer({ env: { RATE_LIMITS: 'off' } }).start();
  await request.post(`${server.url}/api/guest`);
  const slot = slotOn(server, request);
  for (let write = 0; write < 120; write++) {
    expect(await slot.write(filler)).toBe(200);
  }
  // 60 MiB were written, to the table and again to the WAL.
  expect(bytesIn(server.dataDir)).toBeLessThan(110 * MIB);
});

// The faulty disk finds a descriptor's file through /proc.
if (process.platform === 'linux') {
  test('a power cut loses nothing acknowledged, from the first start on @no-browser', async ({
    newServer,
    request,
  }) => {
    const env = onFaultyDisk('loses-unsynced');
    const server = await newServer({ env, startsEmpty: true }).start();
    const [, password] = /with the password (\w+) /.exec(server.output);
    await request.post(`${server.url}/api/guest`);
    const slots = ['a', 'b', 'c'].map((name) => slotOn(server, request, name));

    // Enough for several checkpoints and a new WAL file. Two writers are cut off in mid-request.
    let killing;
    await Promise.all(
      slots.map(async (slot) => {
        while (await slot.write(filler).catch(() => false)) {
          killing ??= slot.acknowledged === 12 ? server.stop('SIGKILL') : undefined;
        }
      }),
    );
    await killing;
    cutPower(server.dataDir);
    env.NODE_OPTIONS = '';
    await server.start();

    for (const slot of slots) {
      expect([slot.acknowledged, slot.acknowledged + 1]).toContain(await slot.stored());
    }
    const data = { name: 'admin', password };
    await expect(await request.post(`${server.url}/api/account/sign-in`, { data })).toBeOK();
  });

  test('a full disk gives 503 and a logged cause, and heals once there is room @no-browser', async ({
    newServer,
    request,
  }) => {
    const server = await newServer({ env: onFaultyDisk('fills') }).start();
    await request.post(`${server.url}/api/guest`);
    const slot = slotOn(server, request);
    const causes = () => server.output.match(/"event":"database_stopped".+No space left.+/g) ?? [];

    // A WAL file that cannot be made ends Postgres; a table that cannot grow only fails a statement.
    for (const [index, place] of ['/pg_wal/', '/base/'].entries()) {
      const small = slotOn(server, request, `small-${index}`);
      writeFileSync(join(disk, 'full'), place);
      let status = 200;
      for (let write = 0; write < 200 && status === 200; write++) {
        status = await (index === 0 ? slot : slotOn(server, request, `s${write}`)).write(filler);
      }
      expect(status).toBe(503);
      await expect.poll(() => causes().length).toBe(index + 1);
      expect(await small.write()).toBe(503);

      rmSync(join(disk, 'full'));
      await expect.poll(() => small.write()).toBe(200);
      expect([slot.acknowledged, slot.acknowledged + 1]).toContain(await slot.stored());
    }
  });
}
