import { type Context, Hono } from 'hono';
import { isLostRace } from '@/db/commit';
import { isDatabaseDown } from '@/db/errors';
import { BUILD, BUILD_HEADER } from '../build';
import { countFaults } from '../errors/count';
import { describeError } from '../log';
import { endOutage, isOutageOpen, noteOutage } from '../outages/evidence';
import { refuseOverQuota } from '../quota';
import type { Caller } from './caller';
import { Refusal, refusals } from './refusal';
import { describeRequest, type RequestContext } from './request-context';
import type { Answer, Input, Route, RouteTable } from './route';
import { type Endpoint, type Outcome, serve } from './serve';
import type { TextStream } from './text-stream';

export type { Endpoint };

type Handler<R extends Route> = (
  who: R extends { open: true } ? RequestContext : Caller,
  input: Input<R>,
) => Promise<Answer<R> | TextStream | Refusal>;

export type Handlers<Routes extends RouteTable> = { [Name in keyof Routes]: Handler<Routes[Name]> };

export function implement<Routes extends RouteTable>(
  routes: Routes,
  handlers: Handlers<Routes>,
): Endpoint[] {
  return Object.entries(routes).map(([name, route]) => {
    return { route, handle: handlers[name] as Endpoint['handle'] };
  });
}

/** The request handler for one mount under `app/api`. It uses Web APIs only. */
export function createApi(endpoints: readonly Endpoint[]): (request: Request) => Promise<Response> {
  const app = new Hono({ strict: false });

  for (const endpoint of endpoints) {
    app.on(endpoint.route.method, patternOf(endpoint.route), (context) =>
      respond(context, endpoint.route, (request) => serve(endpoint, request)),
    );
  }
  app.notFound((context) =>
    respond(context, { path: 'unknown' }, async () => ({ result: refusals.not_found })),
  );

  return async (request) => app.fetch(request);
}

/** A route's path as Hono writes it. */
export function patternOf({ path }: Route): string {
  return path.replace(/\{(\w+)\}/g, ':$1');
}

/** Turns whatever happens in `work` into one response and one log line. */
async function respond(
  context: Context,
  route: Pick<Route, 'path' | 'textType'>,
  work: (request: RequestContext) => Promise<Outcome>,
): Promise<Response> {
  const startedAt = Date.now();
  const request = describeRequest(context);
  const { result, playerId } = await work(request).catch(
    (error: unknown): Outcome => ({ result: refusalFor(error, request) }),
  );
  const response = toResponse(result, request, route.textType);
  if (request.faults.some(({ event }) => event === 'database_down')) {
    await noteOutage(startedAt, request.log);
  } else if (isOutageOpen() && playerId && response.status === 200) {
    // If the outage goes on after all, a later request ends it.
    await endOutage(request.log).catch(() => undefined);
  }
  await countFaults(route.path, request.faults);

  // The route's pattern, not the path: ids and codes in a path are secrets.
  request.log('info', 'request', {
    method: context.req.method,
    route: route.path,
    status: response.status,
    refusal: result instanceof Refusal ? result.code : undefined,
    playerId,
    durationMs: Date.now() - startedAt,
  });
  return response;
}

function refusalFor(error: unknown, request: RequestContext): Refusal {
  const overQuota = refuseOverQuota(error);
  if (overQuota) {
    return overQuota;
  }
  if (isLostRace(error)) {
    return refusals.conflict;
  }
  if (isDatabaseDown(error)) {
    request.log('error', 'database_down', describeError(error));
    return refusals.service_down;
  }
  request.log('error', 'bug', describeError(error));
  return refusals.internal_error.with({ requestId: request.requestId });
}

function toResponse(result: unknown, request: RequestContext, textType?: string): Response {
  const { context, requestId, language } = request;
  context.header('X-Request-Id', requestId);
  context.header(BUILD_HEADER, BUILD);
  context.header('Cache-Control', 'no-store');

  if (result instanceof Refusal) {
    if (result.status === 429) {
      context.header('Retry-After', String(result.values.seconds));
    }
    return context.json(
      { error: { code: result.code, message: result.message(language) } },
      result.status,
    );
  }
  if (result instanceof ReadableStream) {
    return context.body(result, 200, {
      'Content-Type': textType ? `${textType}; charset=UTF-8` : 'application/json',
    });
  }
  return typeof result === 'string'
    ? context.body(result, 200, { 'Content-Type': `${textType ?? 'text/plain'}; charset=UTF-8` })
    : context.json(result);
}
