import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { extract } from 'tar';
import { ENTRIES, REQUIRED, readArchive, saveArchive } from '../backups/archive';
import { renameDurably, syncFolder, syncTree, writeDurably } from '../durable';
import { openPglite } from '../sql/pglite';
import { type BackupOffer, loadSecrets, RESTORE_MARK } from './data-folder';
import { reasonOf, StartError } from './start-error';

const DRAFT_PREFIX = 'restoring-';

const presentIn = (folder: string) => ENTRIES.filter((name) => existsSync(join(folder, name)));

/** From the running server that made the offer. Without one, the caller holds the folder's lock. */
export async function backUp(
  dataDir: string,
  file: string,
  offer?: BackupOffer,
  signal?: AbortSignal,
): Promise<void> {
  if (!existsSync(join(dataDir, 'postgres/PG_VERSION'))) {
    throw new StartError(`${dataDir} holds no embedded database. For DATABASE_URL, use pg_dump.`);
  }
  await saveArchive(file, () => (offer ? download(offer) : readArchive(dataDir)), signal).catch(
    (error: unknown) => {
      throw new StartError(`The backup was not written to ${file}: ${reasonOf(error)}.`);
    },
  );
}

async function* download({ port, token }: BackupOffer): AsyncGenerator<Uint8Array> {
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const headers = { authorization: `Bearer ${token}` };
      get({ host: '127.0.0.1', port, headers, agent: false }, resolve).on('error', reject);
    });
    if (response.statusCode !== 200) {
      throw new Error(`status ${response.statusCode}`);
    }
    yield* response;
  } catch (error) {
    throw new Error(`the running server broke it off (${reasonOf(error)}); its log says why`);
  }
}

/**
 * Replaces the data only with a backup that opens. Gives the folder that keeps what was there.
 * The caller holds the data folder's lock.
 */
export async function restore(dataDir: string, file: string): Promise<string | undefined> {
  for (const name of readdirSync(dataDir).filter((name) => name.startsWith(DRAFT_PREFIX))) {
    rmSync(join(dataDir, name), { recursive: true });
  }
  const draft = mkdtempSync(join(dataDir, DRAFT_PREFIX));
  try {
    await unpack(file, draft).catch((error: unknown) => {
      throw new StartError(`${file} was not restored, and nothing has changed: ${reasonOf(error)}`);
    });
    // Several moves are not one step, and half of them must not pass for a site.
    const mark = join(dataDir, RESTORE_MARK);
    writeDurably(mark, file);
    const replaced =
      presentIn(dataDir).length > 0 ? mkdtempSync(join(dataDir, 'replaced-')) : undefined;
    if (replaced) {
      moveEntries(dataDir, replaced);
    }
    moveEntries(draft, dataDir);
    rmSync(mark);
    syncFolder(dataDir);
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
  syncTree(folder);
}

function moveEntries(from: string, to: string): void {
  for (const name of presentIn(from)) {
    renameDurably(join(from, name), join(to, name));
  }
}
