import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { create, extract } from 'tar';
import { openPglite } from '../sql/pglite';
import { loadSecrets } from './data-folder';
import { errorCode, reasonOf, StartError } from './start-error';

// A backup is a gzipped tar file of these entries. The caller holds the data folder's lock.
const ENTRIES = ['postgres', 'secrets.json', 'admin-password.sha256'];
const REQUIRED = ['postgres/PG_VERSION', 'secrets.json'];

const presentIn = (folder: string) => ENTRIES.filter((name) => existsSync(join(folder, name)));

export async function backUp(dataDir: string, file: string): Promise<void> {
  if (!REQUIRED.every((name) => existsSync(join(dataDir, name)))) {
    throw new StartError(`${dataDir} holds no embedded database. For DATABASE_URL, use pg_dump.`);
  }
  const target = await open(file, 'wx', 0o600).catch((error: unknown) => {
    const reason = errorCode(error) === 'EEXIST' ? 'it exists already' : reasonOf(error);
    throw new StartError(`The backup was not written to ${file}: ${reason}.`);
  });
  try {
    await pipeline(
      create({ cwd: dataDir, gzip: true }, presentIn(dataDir)),
      target.createWriteStream(),
    );
  } catch (error) {
    rmSync(file);
    throw new StartError(`The backup was not written to ${file}: ${reasonOf(error)}.`);
  }
}

/** Replaces the data only with a backup that opens. Gives the folder that keeps what was there. */
export async function restore(dataDir: string, file: string): Promise<string | undefined> {
  const draft = mkdtempSync(join(dataDir, 'restoring-'));
  try {
    await unpack(file, draft).catch((error: unknown) => {
      throw new StartError(`${file} was not restored, and nothing has changed: ${reasonOf(error)}`);
    });
    const replaced =
      presentIn(dataDir).length > 0 ? mkdtempSync(join(dataDir, 'replaced-')) : undefined;
    if (replaced) {
      moveEntries(dataDir, replaced);
    }
    moveEntries(draft, dataDir);
    return replaced;
  } finally {
    rmSync(draft, { recursive: true });
  }
}

async function unpack(file: string, folder: string): Promise<void> {
  await extract({
    file,
    cwd: folder,
    strict: true,
    preserveOwner: false,
    filter: (path, entry) =>
      ENTRIES.includes(path.split('/')[0] ?? '') &&
      'type' in entry &&
      ['File', 'Directory'].includes(entry.type),
  });
  const missing = REQUIRED.find((name) => !existsSync(join(folder, name)));
  if (missing) {
    throw new Error(`it is no backup of Spielkiste, since it lacks ${missing}.`);
  }
  loadSecrets(folder);
  await (await openPglite(join(folder, 'postgres'))).close();
}

function moveEntries(from: string, to: string): void {
  for (const name of presentIn(from)) {
    renameSync(join(from, name), join(to, name));
  }
}
