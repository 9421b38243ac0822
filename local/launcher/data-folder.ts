import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { syncFolder, writeDurably } from '../durable';
import { portOf } from '../http';
import { errorCode, reasonOf, StartError } from './start-error';

export const SECRETS_FILE = 'secrets.json';
/** Exists while a restore moves the entries. */
export const RESTORE_MARK = 'restore-unfinished';
const LOCK_FILE = 'lock.json';

const secretsSchema = z.object({
  auth: z.string().min(1),
  database: z.string().min(1),
  kv: z.string().min(1),
  relay: z.string().min(1),
});

export type Secrets = z.infer<typeof secretsSchema>;

const offerSchema = z.object({ port: z.int(), token: z.string() });

/** Where on loopback a running server hands out backups. */
export type BackupOffer = z.infer<typeof offerSchema>;

const ownerSchema = z.object({
  pid: z.int().positive(),
  port: z.int(),
  backups: offerSchema.optional(),
});

/**
 * Claims the data folder, which PGlite would let two servers ruin together. The lock names the
 * owner's process and a loopback port that it holds. A process id alone misleads after a crash:
 * it is handed out again, and stays "alive" as a zombie in a container without an init.
 */
export async function lockDataFolder(folder: string): Promise<{ close(): void }> {
  const file = join(folder, LOCK_FILE);
  const beacon = createServer((socket) => socket.destroy()).unref();
  await once(beacon.listen(0, '127.0.0.1'), 'listening');

  const owner = ownerOf(folder);
  try {
    if (owner && owner.port !== portOf(beacon) && (await isAlive(owner))) {
      throw new StartError(
        `The data folder ${folder} is in use by process ${owner.pid}. Stop that, or pass another --data-dir.`,
      );
    }
    createFolder(folder);
    // Read again, so as not to remove the lock of a server that was quicker just now.
    if (existsSync(file) && ownerOf(folder)?.port === owner?.port) {
      rmSync(file, { force: true });
    }
    writeFileSync(file, JSON.stringify({ pid: process.pid, port: portOf(beacon) }), { flag: 'wx' });
  } catch (error) {
    beacon.close();
    throw error instanceof StartError
      ? error
      : new StartError(`The data folder ${folder} cannot be used: ${reasonOf(error)}`);
  }

  return {
    close() {
      rmSync(file, { force: true });
      beacon.close();
    },
  };
}

/** Adds the offer to the lock, which the caller holds. */
export function offerBackups(folder: string, backups: BackupOffer): void {
  writeDurably(join(folder, LOCK_FILE), JSON.stringify({ ...ownerOf(folder), backups }));
}

export async function findBackupOffer(folder: string): Promise<BackupOffer | undefined> {
  const owner = ownerOf(folder);
  return owner && (await isAlive(owner)) ? owner.backups : undefined;
}

/** Generates the secrets on the first start. New ones would sign every player out for good. */
export function loadSecrets(folder: string): Secrets {
  const file = join(folder, SECRETS_FILE);
  if (!existsSync(file)) {
    const secret = () => randomBytes(32).toString('base64url');
    const secrets: Secrets = { auth: secret(), database: secret(), kv: secret(), relay: secret() };
    writeDurably(file, `${JSON.stringify(secrets, null, 2)}\n`);
  }

  const { data: secrets } = secretsSchema.safeParse(readJsonFile(file));
  if (!secrets) {
    throw new StartError(
      `${file} is damaged. Restore it, or delete it and start with --accept-new-secrets, which signs every player out.`,
    );
  }
  return secrets;
}

function createFolder(folder: string): void {
  const first = mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (let made = folder; first && made.length >= first.length; made = dirname(made)) {
    syncFolder(dirname(made));
  }
}

function ownerOf(folder: string) {
  return ownerSchema.safeParse(readJsonFile(join(folder, LOCK_FILE))).data;
}

async function isAlive({ pid, port }: z.infer<typeof ownerSchema>): Promise<boolean> {
  return isRunning(pid) && (await isListening(port));
}

/** Undefined if the file is missing or no JSON. */
function readJsonFile(file: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch {
    return undefined;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
