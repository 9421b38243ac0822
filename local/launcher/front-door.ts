import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { Duplex } from 'node:stream';
import { closeServer, KEEP_ALIVE_MS, portOf } from '../http';
import { type Forwarding, trustProxies } from './forwarding';
import { errorCode, reasonOf, StartError } from './start-error';

export interface Site {
  readonly request: RequestListener;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

export interface FrontDoor extends Pick<Forwarding, 'untrustedProxy'> {
  readonly port: number;
  /** Lets in the requests that have been waiting, and all later ones. */
  open(site: Site): void;
  close(): Promise<void>;
}

/** Takes the public port at once, so that a busy one is reported before the slow steps. */
export async function takePort(
  host: string,
  port: number,
  trustedProxies: readonly string[] = [],
): Promise<FrontDoor> {
  const { rewrite, untrustedProxy } = trustProxies(trustedProxies);
  let open: FrontDoor['open'] = () => undefined;
  const ready = new Promise<Site>((resolve) => {
    open = resolve;
  });
  const upgraded = new Set<Duplex>();

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, async (request, response) => {
    rewrite(request);
    request.url = request.url?.replace(/^[^?]*/, escapeIfUndecodable);
    (await ready).request(request, response);
  });
  server.on('upgrade', async (request, socket, head) => {
    upgraded.add(socket);
    socket.on('close', () => upgraded.delete(socket)).on('error', () => socket.destroy());
    (await ready).upgrade(request, socket, head);
  });

  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new StartError(explain(error, host, port));
  }

  return {
    port: portOf(server),
    open,
    untrustedProxy,
    close() {
      for (const socket of upgraded) {
        socket.destroy();
      }
      return closeServer(server);
    },
  };
}

/** Next answers a broken `%` escape with a bare 500. Taken literally, it is just an unknown path. */
function escapeIfUndecodable(path: string): string {
  try {
    decodeURIComponent(path);
    return path;
  } catch {
    return path.replaceAll('%', '%25');
  }
}

function explain(error: unknown, host: string, port: number): string {
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. Stop what runs there, or choose another, such as --port ${port + 1}.`;
    case 'EACCES':
      return `Port ${port} needs more rights than you have. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `--host ${host} is not an address of this machine.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${reasonOf(error)}`;
  }
}
