import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import proxyAddr from 'proxy-addr';
import { isPackaged } from '../project-root.mjs';
import { reasonOf, StartError } from './start-error';

const PROGRAM = isPackaged ? 'spielkiste' : 'npm start --';
const COMMANDS = ['backup', 'restore', 'services'] as const;
const PROXY_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

export const USAGE = `Usage: ${PROGRAM} [command] [--port 3000] [--host 127.0.0.1] [--data-dir .data]

Without a command, it serves the site.

  backup [file]   Writes the data to one file, also while the server runs.
  restore <file>  Puts a backup in the data's place, and keeps what was there.
  services        Runs KV on --port and the relay on the next, for several servers to share.

  --port      The one port for pages, API and relay. 0 picks a free one.
  --host      0.0.0.0 lets others on your network play.
  --data-dir  Where the database and the secrets are kept.

  --trust-proxy <addresses>  Believes the forwarded headers of these reverse proxies:
                             addresses or ranges, such as 127.0.0.1,10.0.0.0/8.
  --reset-admin-password     Draws and prints a new password for the account "admin".
  --accept-new-secrets       Starts although secrets.json is lost, which signs everyone out.`;

export interface Options {
  readonly command: (typeof COMMANDS)[number] | undefined;
  readonly file: string | undefined;
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly dev: boolean;
  readonly resetsAdminPassword: boolean;
  readonly acceptsNewSecrets: boolean;
  /** Addresses and ranges, as `proxy-addr` takes them. */
  readonly trustedProxies: readonly string[];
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
    'accept-new-secrets': acceptsNewSecrets,
    'trust-proxy': proxies = [],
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
    acceptsNewSecrets: !!acceptsNewSecrets,
    trustedProxies: proxies.flatMap(parseProxies),
    help: !!help,
  };
}

function parseProxies(list: string): string[] {
  return list.split(',').map((entry) => {
    const proxy = entry
      .replace(/\s*\/\s*/, '/')
      .trim()
      .toLowerCase();
    if (!isProxy(proxy)) {
      throw new StartError(
        `--trust-proxy takes addresses or ranges with commas between, such as 127.0.0.1,10.0.0.0/8, not "${entry.trim()}".`,
      );
    }
    return proxy;
  });
}

function isProxy(text: string): boolean {
  // proxy-addr would read "1", which other servers take for a count of hops, as 0.0.0.1.
  if (!isIP(text.split('/')[0] ?? '') && !PROXY_RANGES.includes(text)) {
    return false;
  }
  try {
    proxyAddr.compile(text);
    return true;
  } catch {
    return false;
  }
}

function readFlags(args: string[]) {
  const options = {
    port: { type: 'string' },
    host: { type: 'string' },
    'data-dir': { type: 'string' },
    dev: { type: 'boolean' },
    'reset-admin-password': { type: 'boolean' },
    'accept-new-secrets': { type: 'boolean' },
    'trust-proxy': { type: 'string', multiple: true },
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
