import { setFlagsFromString } from 'node:v8';
import type * as Api from '../api/entry';
import { HEAP_FLAG, WorkerProcess } from '../workers/worker';
import type { Site } from './front-door';
import { pipeUpgrades } from './upgrade-pipe';

/** `/api/docs` is a page. */
const API_PATH = /^\/api\/(?!docs\/?(\?|$))/;

interface Parts {
  readonly dev: boolean;
  readonly port: number;
  readonly api: typeof Api;
  readonly relay: Pick<Site, 'upgrade'> | undefined;
}

/** Joins the API, the pages and the relay for the one public port. */
export async function startSite({ dev, port, api, relay }: Parts) {
  setFlagsFromString(HEAP_FLAG);
  const pages = new WorkerProcess('pages', [String(port)]);
  const heavy = new WorkerProcess('heavy');
  // Next runs the API's edge build where it must reload on change, or where that is being tested.
  const usesEdge = dev || process.env.SPIELKISTE_API === 'edge';
  const [, serveApi] = await Promise.all([
    pages.start(),
    usesEdge ? pages.request : api.createApiListener(heavy.request),
  ]);

  const site: Site = {
    request: (request, response) =>
      (API_PATH.test(request.url ?? '') ? serveApi : pages.request)(request, response),

    async upgrade(request, socket, head) {
      if (relay && request.url?.split('?')[0] === '/') {
        relay.upgrade(request, socket, head);
      } else if (dev) {
        pipeUpgrades(`http://127.0.0.1:${await pages.start()}`).upgrade(request, socket, head);
      } else {
        socket.destroy();
      }
    },
  };
  return {
    ...site,
    close() {
      pages.close();
      heavy.close();
    },
  };
}
