import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { constants } from 'node:zlib';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import compression from 'compression';
import { Hono } from 'hono';
import { apiAreas } from '@/lib/catalogue/api-areas';
import { patternOf } from '@/lib/platform/api/app';
import { MAX_BODY_BYTES } from '@/lib/platform/api/input';
import { SECURITY_HEADERS } from '../security-headers.mjs';
import { loadMount, MOUNT_NAMES, mountOf } from './mounts';

/** What fits into one packet arrives no sooner for being gzipped. */
const GZIP_FROM_BYTES = 1400;
/** Parsing and checking a body beyond this takes longer than a move. */
const LARGE_BODY_BYTES = 64 * 1024;

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Serves the API in Node. Heavy requests go to `heavy` instead, if there is one. */
export async function createApiListener(heavy?: RequestListener): Promise<RequestListener> {
  const app = new Hono<{ Bindings: HttpBindings }>({ strict: false });
  const routes = Object.values(apiAreas).flatMap((area) => Object.values(area));
  for (const route of heavy ? routes : []) {
    const maxBytes = route.maxBodyBytes ?? MAX_BODY_BYTES;
    if (route.isHeavy || maxBytes > LARGE_BODY_BYTES) {
      app.on(route.method, patternOf(route), ({ env: { incoming, outgoing } }, next) => {
        // A body of unknown length may be large. One that is too large is refused here, unread.
        const bytes = Number(incoming.headers['content-length']);
        if ((!route.isHeavy && bytes <= LARGE_BODY_BYTES) || bytes > maxBytes) {
          return next();
        }
        heavy?.(incoming, outgoing);
        return Promise.resolve(RESPONSE_ALREADY_SENT);
      });
    }
  }

  const mounts = new Map(
    await Promise.all(MOUNT_NAMES.map(async (name) => [name, await loadMount(name)] as const)),
  );
  app.all(
    '*',
    (context) => mounts.get(mountOf(context.req.path))?.(context.req.raw) ?? context.notFound(),
  );

  // This swaps in a light `Request` and `Response` for the whole process. Next runs in another.
  const listener = getRequestListener(app.fetch, { hostname: 'localhost' });
  // At zlib's usual level, a few large saves take both cores from the moves.
  const level = constants.Z_BEST_SPEED;
  const gzip = compression({ threshold: GZIP_FROM_BYTES, level }) as Middleware;

  return (request, response) => {
    // The adapter reads the headers as they were sent, and the front door has corrected some.
    request.rawHeaders = Object.entries(request.headers).flatMap(([name, value]) => [
      name,
      `${value}`,
    ]);
    for (const { key, value } of SECURITY_HEADERS) {
      response.setHeader(key, value);
    }
    gzip(request, response, () => listener(request, response));
  };
}
