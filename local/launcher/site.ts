import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { projectRoot } from '../project-root.mjs';
import type { Site } from './front-door';

const CLOSE_LIMIT_MS = 500;

/** Starts Next, and joins it with the relay for the one public port. */
export async function startSite(
  dev: boolean,
  port: number,
  relay: Pick<Site, 'upgrade'> | undefined,
) {
  // With memory to spare, V8 lets garbage grow to three times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=100');
  // Next closes every WebSocket that it does not know on the server it is given, the relay's
  // included. So it gets one that never listens, and only the upgrades meant for it.
  const nextUpgrades = createServer();
  // Loaded late, because it reads the environment on import.
  const { default: next } = await import('next');
  const app = next({ dev, dir: projectRoot, port, httpServer: nextUpgrades });
  await app.prepare();

  const site: Site = {
    request: app.getRequestHandler(),
    upgrade(request, socket, head) {
      if (relay && request.url?.split('?')[0] === '/') {
        relay.upgrade(request, socket, head);
      } else if (!dev || !nextUpgrades.emit('upgrade', request, socket, head)) {
        socket.destroy();
      }
    },
  };
  // Next can wait for ever on a request whose page was closed.
  return { ...site, close: () => Promise.race([app.close(), setTimeout(CLOSE_LIMIT_MS)]) };
}
