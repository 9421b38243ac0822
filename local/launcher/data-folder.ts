import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import * as z from 'zod';
import { portOf } from '../http';
import { errorCode, reasonOf, StartError } from './start-error';

const secretsSchema = z.object({
  auth: z.string().min(1),
  database: z.string().min(1),
  kv: z.string().min(1),
  relay: z.string().min(1),
});

export type Secrets = z.infer<typeof secretsSchema>;

const ownerSchema = z.object({ pid: z.int().positive(), port: z.int() });

/**
 * Claims the data folder, which PGlite would let two servers ruin together. The lock names the
 * owner's process and a loopback port that it holds. A process id alone misleads after a crash:
 * it is handed out again, and stays "alive" as a zombie in a container without an init.
 */
export async function lockDataFolder(folder: string): Promise<{ close(): void }> {
  const file = join(folder, 'lock.json');
  const beacon = createServer((socket) => socket.destroy()).unref();
  await once(beacon.listen(0, '127.0.0.1'), 'listening');

  const owner = ownerSchema.safeParse(readJsonFile(file)).data;
  try {
    if (
      owner &&
      owner.port !== portOf(beacon) &&
      isRunning(owner.pid) &&
      (await isListening(owner.port))
    ) {
      throw new StartError(
        `The data folder ${folder} is in use by process ${owner.pid}. Stop that, or pass another --data-dir.`,
      );
    }
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Read again, so as not to remove the lock of a server that was quicker just now.
    if (existsSync(file) && ownerSchema.safeParse(readJsonFile(file)).data?.port === owner?.port) {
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

/** Generates the secrets on the first start. New ones would sign every player out for good. */
export function loadSecrets(folder: string): Secrets {
  const file = join(folder, 'secrets.json');
  if (!existsSync(file)) {
    const secret = () => randomBytes(32).toString('base64url');
    const secrets: Secrets = { auth: secret(), database: secret(), kv: secret(), relay: secret() };
    writeFileSync(`${file}.new`, `${JSON.stringify(secrets, null, 2)}\n`, { mode: 0o600 });
    renameSync(`${file}.new`, file);
  }

  const { data: secrets } = secretsSchema.safeParse(readJsonFile(file));
  if (!secrets) {
    throw new StartError(
      `${file} is damaged. Restore it, or delete it, which signs every player out.`,
    );
  }
  return secrets;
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
