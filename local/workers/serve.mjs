// A worker process's side. Plain JavaScript, which spares it the TypeScript loader.
import { once } from 'node:events';
import { createServer } from 'node:http';

/** The launcher vouches for the forwarded address, so only the launcher may call a worker. */
export const KEY_HEADER = 'x-spielkiste-worker';

/**
 * Serves on loopback for as long as the launcher lives, and tells it the port.
 * @param {(server: import('node:http').Server) => Promise<import('node:http').RequestListener>} start
 */
export async function serveLauncher(start) {
  process.on('disconnect', () => process.exit());
  // Ctrl-C reaches the whole group. The launcher decides in which order things stop.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => undefined);
  }

  // The front door keeps the time limits.
  const server = createServer({ keepAliveTimeout: 0, requestTimeout: 0 });
  const listener = await start(server);
  server.on('request', (request, response) =>
    request.headers[KEY_HEADER] === process.env.SPIELKISTE_WORKER_KEY
      ? listener(request, response)
      : response.writeHead(403).end(),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  process.send?.(server.address());
}
