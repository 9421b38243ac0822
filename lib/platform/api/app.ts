import { type Context, Hono } from 'hono';
import { isLostRace } from '@/db/commit';
import { isDatabaseDown } from '@/db/errors';
import { countFaults } from '../errors/count';
import { describeError } from '../log';
import { endOutage, isOutageOpen, noteOutage } from '../outages/evidence';
import { refuseOverQuota } from '../quota';
import type { Caller } from './caller';
import { Refusal, refusals } from './refusal';
import type { Answer, Input, Route, RouteTable } from './route';
import { type Endpoint, type Outcome, serve } from './serve';
import { describeVisit, type Visit } from './visit';

export type { Endpoint };

/** An answer's JSON in UTF-8, for one that is too large to hold at once. */
export type JsonStream = ReadableStream<Uint8Array>;

type Handler<R extends Route> = (
  who: R extends { open: true } ? Visit : Caller,
  input: Input<R>,
) => Promise<Answer<R> | JsonStream | Refusal>;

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
      respond(context, endpoint.route, (visit) => serve(endpoint, visit)),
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
  work: (visit: Visit) => Promise<Outcome>,
): Promise<Response> {
  const startedAt = Date.now();
  const visit = describeVisit(context);
  const { result, playerId } = await work(visit).catch(
    (error: unknown): Outcome => ({ result: refusalFor(error, visit) }),
  );
  const response = toResponse(result, visit, route.textType);
  if (visit.faults.some(({ event }) => event === 'database_down')) {
    await noteOutage(startedAt, visit.log);
  } else if (isOutageOpen() && playerId && response.status === 200) {
    // If the outage goes on after all, a later request ends it.
    await endOutage(visit.log).catch(() => undefined);
  }
  await countFaults(route.path, visit.faults);

  // The route's pattern, not the path: ids and codes in a path are secrets.
  visit.log('info', 'request', {
    method: context.req.method,
    route: route.path,
    status: response.status,
    refusal: result instanceof Refusal ? result.code : undefined,
    playerId,
    durationMs: Date.now() - startedAt,
  });
  return response;
}

function refusalFor(error: unknown, visit: Visit): Refusal {
  const overQuota = refuseOverQuota(error);
  if (overQuota) {
    return overQuota;
  }
  if (isLostRace(error)) {
    return refusals.conflict;
  }
  if (isDatabaseDown(error)) {
    visit.log('error', 'database_down', describeError(error));
    return refusals.service_down;
  }
  visit.log('error', 'bug', describeError(error));
  return refusals.internal_error.with({ requestId: visit.requestId });
}

function toResponse(result: unknown, visit: Visit, textType = 'text/plain'): Response {
  const { context, requestId, language } = visit;
  context.header('X-Request-Id', requestId);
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
    return context.body(result, 200, { 'Content-Type': 'application/json' });
  }
  return typeof result === 'string'
    ? context.body(result, 200, { 'Content-Type': `${textType}; charset=UTF-8` })
    : context.json(result);
}
