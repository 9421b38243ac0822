import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { reasonOf, StartError } from './start-error';

export const USAGE = `Usage: npm start -- [--port 3000] [--host 127.0.0.1] [--data-dir .data]

  --port      The one port for pages, API and relay. 0 picks a free one.
  --host      0.0.0.0 lets others on your network play.
  --data-dir  Where the database and the secrets are kept.

  --reset-admin-password  Draws and prints a new password for the account "admin".`;

export interface Options {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly dev: boolean;
  readonly resetsAdminPassword: boolean;
  readonly help: boolean;
}

export function parseOptions(args: string[]): Options {
  const {
    port = '3000',
    host = '127.0.0.1',
    'data-dir': dataDir = '.data',
    dev,
    'reset-admin-password': resetsAdminPassword,
    help,
  } = readFlags(args);

  if (!/^\d{1,5}$/.test(port.trim()) || Number(port) > 65_535) {
    throw new StartError(`--port must be a number from 0 to 65535, not "${port}".`);
  }
  if (!host.trim() || !dataDir.trim()) {
    throw new StartError(`${host.trim() ? '--data-dir' : '--host'} must not be empty.`);
  }
  return {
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
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new StartError(
      `${reasonOf(error).split(/\.\s/)[0]}. "npm start -- --help" lists the options.`,
    );
  }
}
