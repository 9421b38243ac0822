import { createHash, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Context, Hono } from 'hono';

/** Longer than any client keeps an idle connection, so that none is closed under a request. */
export const KEEP_ALIVE_MS = 120_000;

export interface Service {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves an app on a port that only this machine can reach, a free one unless given. */
export async function serveOnLoopback(
  app: Hono,
  port = 0,
): Promise<Service & { readonly server: Server }> {
  // Tests run in this process too, and need the real `Request` and `Response`.
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listener);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { server, url: `http://127.0.0.1:${portOf(server)}`, close: () => closeServer(server) };
}

export function portOf(server: Pick<Server, 'address'>): number {
  return (server.address() as AddressInfo).port;
}

export async function closeServer(server: Server): Promise<void> {
  const closed = once(server, 'close');
  server.close();
  server.closeAllConnections();
  await closed;
}

/** Compares in constant time. */
export function isSecret(presented: string | undefined, secret: string): boolean {
  const digest = (text: string) => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(presented ?? ''), digest(secret));
}

/** Undefined for a body that is no JSON. */
export function readJson(context: Context): Promise<unknown> {
  return context.req.json().catch(() => undefined);
}
