import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isPackaged } from '../project-root.mjs';
import { reasonOf, StartError } from './start-error';

const PROGRAM = isPackaged ? 'spielkiste' : 'npm start --';
const COMMANDS = ['backup', 'restore', 'services'] as const;

export const USAGE = `Usage: ${PROGRAM} [command] [--port 3000] [--host 127.0.0.1] [--data-dir .data]

Without a command, it serves the site.

  backup [file]   Writes the data to one file. Stop the server first.
  restore <file>  Puts a backup in the data's place, and keeps what was there.
  services        Runs KV on --port and the relay on the next, for several servers to share.

  --port      The one port for pages, API and relay. 0 picks a free one.
  --host      0.0.0.0 lets others on your network play.
  --data-dir  Where the database and the secrets are kept.

  --reset-admin-password  Draws and prints a new password for the account "admin".`;

export interface Options {
  readonly command: (typeof COMMANDS)[number] | undefined;
  readonly file: string | undefined;
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly dev: boolean;
  readonly resetsAdminPassword: boolean;
  readonly help: boolean;
}

export function parseOptions(args: string[]): Options {
  const { values, positionals } = readFlags(args);
  const {
    port = '3000',
    host = '127.0.0.1',
    'data-dir': dataDir = '.data',
    dev,
    'reset-admin-password': resetsAdminPassword,
    help,
  } = values;
  const [word, file, ...rest] = positionals;
  const command = COMMANDS.find((name) => name === word);
  const stray = command ? (command === 'services' && file) || rest[0] : word;
  if (stray !== undefined) {
    throw new StartError(`Unexpected argument '${stray}'. "${PROGRAM} --help" lists the commands.`);
  }
  if (command === 'restore' && !file) {
    throw new StartError('restore needs the file of a backup.');
  }
  if (dev && isPackaged) {
    throw new StartError('--dev needs the source, which the installed package does not have.');
  }

  if (!/^\d{1,5}$/.test(port.trim()) || Number(port) > 65_535) {
    throw new StartError(`--port must be a number from 0 to 65535, not "${port}".`);
  }
  if (!host.trim() || !dataDir.trim()) {
    throw new StartError(`${host.trim() ? '--data-dir' : '--host'} must not be empty.`);
  }
  return {
    command,
    file,
    port: Number(port),
    host: host.trim(),
    dataDir: resolve(dataDir),
    dev: !!dev,
    resetsAdminPassword: !!resetsAdminPassword,
    help: !!help,
  };
}

function readFlags(args: string[]) {
  const options = {
    port: { type: 'string' },
    host: { type: 'string' },
    'data-dir': { type: 'string' },
    dev: { type: 'boolean' },
    'reset-admin-password': { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  } as const;
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new StartError(
      `${reasonOf(error).split(/\.\s/)[0]}. "${PROGRAM} --help" lists the options.`,
    );
  }
}
