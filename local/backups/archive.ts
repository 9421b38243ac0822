import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { type FileHandle, open, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { constants, createGzip } from 'node:zlib';
import { Header } from 'tar';
import { freeBytes, renameDurably } from '../durable';
import { errorCode } from '../launcher/start-error';
import type { Backend } from '../sql/backend';
import { type Snapshot, withSnapshot } from '../sql/embedded/snapshot';

/** A backup is a gzipped tar file of these entries of the data folder. */
export const ENTRIES = ['postgres', 'secrets.json', 'admin-password.sha256'];
export const REQUIRED = ['postgres/PG_VERSION', 'secrets.json'];
export const DRAFT_SUFFIX = '.partial';

const TAR_BLOCK = 512;
const CHUNK_BYTES = 256 * 1024;
/** A backup gives up before it takes the last of a disk, which the database may need. */
const RESERVE_BYTES = 64 * 2 ** 20;

const CONTROL_FILE = 'postgres/global/pg_control';
const WAL = 'postgres/pg_wal';
/** What a snapshot supplies itself, and what belongs to the running Postgres alone. */
const NOT_COPIED_LIVE =
  /\/(pg_control|pg_wal\/([0-9A-F]{24}|xlogtemp.*)|pg_replslot\/.+|pgsql_tmp|pg_internal\.init.*|postmaster\.pid)$/;

/** A backup's bytes. Without a running `database`, the caller holds the data folder's lock. */
export function readArchive(dataDir: string, database?: Backend): Readable {
  const blocks = database
    ? withSnapshot(database, (snapshot) => tarOf(dataDir, snapshot))
    : tarOf(dataDir);
  // Node's zlib works on another thread, while tar's own would hold up play.
  const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES });
  // An error reaches whoever reads the result.
  return pipeline(Readable.from(blocks, { objectMode: false }), gzip, () => undefined);
}

/** The file gets its name only once it is whole and on the disk, and never replaces another. */
export async function saveArchive(
  file: string,
  read: () => AsyncIterable<Uint8Array>,
  signal?: AbortSignal,
): Promise<void> {
  const refuseExisting = () => {
    if (existsSync(file)) {
      throw new Error('it exists already');
    }
  };
  refuseExisting();
  if (!existsSync(dirname(file))) {
    throw new Error(`there is no folder ${dirname(file)}`);
  }
  const draft = `${file}.${randomBytes(4).toString('hex')}${DRAFT_SUFFIX}`;
  const target = await open(draft, 'wx', 0o600);
  try {
    for await (const chunk of read()) {
      signal?.throwIfAborted();
      if (freeBytes(dirname(file)) < RESERVE_BYTES) {
        throw new Error('the disk is nearly full');
      }
      await target.appendFile(chunk);
      // Little by little: one large sync would hold up the database's own.
      await target.datasync();
    }
    await target.close();
    refuseExisting();
    renameDurably(draft, file);
  } finally {
    await target.close();
    await rm(draft, { force: true });
  }
}

async function* tarOf(dataDir: string, snapshot?: Snapshot): AsyncGenerator<Uint8Array> {
  const missing = REQUIRED.find((name) => !existsSync(join(dataDir, name)));
  if (missing) {
    throw new Error(`${join(dataDir, missing)} is missing`);
  }
  for (const name of ENTRIES.filter((name) => existsSync(join(dataDir, name)))) {
    yield* tree(dataDir, name, snapshot !== undefined);
  }
  if (snapshot) {
    yield* entry(CONTROL_FILE, snapshot.controlFile.length, [snapshot.controlFile]);
    for (const { name, usedBytes } of await snapshot.walFiles()) {
      yield* fileEntry(`${WAL}/${name}`, await open(join(dataDir, WAL, name)), usedBytes);
    }
    await snapshot.verify();
  }
  yield Buffer.alloc(2 * TAR_BLOCK);
}

async function* tree(dataDir: string, path: string, isLive: boolean): AsyncGenerator<Uint8Array> {
  if (isLive && NOT_COPIED_LIVE.test(path)) {
    return;
  }
  const place = join(dataDir, path);
  let content: string[] | FileHandle;
  try {
    content = (await stat(place)).isDirectory() ? await readdir(place) : await open(place);
  } catch (error) {
    // Postgres removed it meanwhile, as the WAL will say.
    if (isLive && errorCode(error) === 'ENOENT') {
      return;
    }
    throw error;
  }
  if (Array.isArray(content)) {
    yield header(`${path}/`, 0);
    for (const name of content) {
      yield* tree(dataDir, `${path}/${name}`, isLive);
    }
  } else {
    yield* fileEntry(path, content);
  }
}

async function* fileEntry(path: string, file: FileHandle, usedBytes = Number.POSITIVE_INFINITY) {
  try {
    const { size } = await file.stat();
    const end = Math.min(size, usedBytes) - 1;
    const options = { end, highWaterMark: CHUNK_BYTES };
    yield* entry(path, size, end < 0 ? [] : file.createReadStream(options));
  } finally {
    await file.close();
  }
}

/** Zeros fill up what the content lacks, as when a file shrinks while it is read. */
async function* entry(path: string, size: number, content: AsyncIterable<Buffer> | Buffer[]) {
  yield header(path, size);
  let missing = Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  for await (const chunk of content) {
    missing -= chunk.length;
    yield chunk;
  }
  for (; missing > 0; missing -= CHUNK_BYTES) {
    yield Buffer.alloc(Math.min(missing, CHUNK_BYTES));
  }
}

function header(path: string, size: number): Buffer {
  const block = Buffer.alloc(TAR_BLOCK);
  const kind = path.endsWith('/')
    ? ({ type: 'Directory', mode: 0o700 } as const)
    : ({ type: 'File', mode: 0o600 } as const);
  new Header({ path, size, mtime: new Date(), ...kind }).encode(block);
  return block;
}
