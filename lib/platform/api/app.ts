import { type Context, Hono } from 'hono';
import { isDatabaseDown } from '@/db/errors';
import { describeError } from '../log';
import { readSessionCookie, type Session, selectSessionPlayer } from '../players/session';
import { Caller, Interruption } from './caller';
import { readInput } from './input';
import { spend, WRITE_LIMIT } from './rate-limit';
import { Refusal, refusals } from './refusal';
import type { Answer, Input, Route, RouteTable } from './route';
import { describeVisit, isFromForeignOrigin, type Visit } from './visit';

const IDEMPOTENCY_KEY = /^[ -~]{1,255}$/;

type Handler<R extends Route> = (
  who: R extends { open: true } ? Visit : Caller,
  input: Input<R>,
) => Promise<Answer<R> | Refusal>;

export type Handlers<Routes extends RouteTable> = { [Name in keyof Routes]: Handler<Routes[Name]> };

/** A route with its handler, whose types were checked against each other by `implement`. */
export interface Endpoint {
  readonly route: Route;
  readonly handle: (who: Visit | Caller, input: Input<Route>) => Promise<unknown>;
}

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
    const { method, path } = endpoint.route;
    app.on(method, path.replace(/\{(\w+)\}/g, ':$1'), (context) =>
      respond(context, path, (visit) => serve(endpoint, visit)),
    );
  }
  app.notFound((context) =>
    respond(context, 'unknown', async () => ({ result: refusals.not_found })),
  );

  return async (request) => app.fetch(request);
}

interface Outcome {
  readonly result: unknown;
  readonly playerId?: string;
}

async function serve({ route, handle }: Endpoint, visit: Visit): Promise<Outcome> {
  if (route.open) {
    const input =
      checkHeaders(route, visit) ?? (await readInput(visit.context, route, visit.language));
    return { result: input instanceof Refusal ? input : await handle(visit, input) };
  }

  const session = await readSessionCookie(visit.context);
  // Another tab may have changed the cookie, so our pages say whom a request is meant for.
  const meantFor = visit.context.req.header('x-player-id') ?? session?.playerId;
  if (!session || session.playerId !== meantFor) {
    return { result: refusals.not_signed_in };
  }
  return {
    result: await servePlayer({ route, handle }, visit, session),
    playerId: session.playerId,
  };
}

async function servePlayer({ route, handle }: Endpoint, visit: Visit, session: Session) {
  const limit = route.rateLimit ?? (route.method === 'get' ? undefined : WRITE_LIMIT);
  const turnedAway =
    checkHeaders(route, visit) ?? (limit && (await spend([limit, session.playerId], visit.log)));
  if (turnedAway) {
    return turnedAway;
  }

  const input = await readInput(visit.context, route, visit.language);
  if (input instanceof Refusal) {
    // Someone whose session has ended hears that first, whatever else is wrong.
    const [player] = await selectSessionPlayer(session);
    return player ? input : refusals.not_signed_in;
  }

  const caller = new Caller(visit, session, { path: visit.context.req.path, body: input.body });
  const result = await handle(caller, input);
  if (!(result instanceof Refusal && result.status === 429)) {
    // Costs nothing after a read. It keeps a handler that never read from answering a stranger.
    await caller.identify();
  }
  return result;
}

function checkHeaders(route: Route, visit: Visit): Refusal | undefined {
  if (route.method !== 'get' && isFromForeignOrigin(visit)) {
    return refusals.foreign_origin;
  }
  if (visit.idempotencyKey && !IDEMPOTENCY_KEY.test(visit.idempotencyKey)) {
    return refusals.invalid_idempotency_key;
  }
  return undefined;
}

/** Turns whatever happens in `work` into one response and one log line. */
async function respond(
  context: Context,
  routePath: string,
  work: (visit: Visit) => Promise<Outcome>,
): Promise<Response> {
  const startedAt = Date.now();
  const visit = describeVisit(context);
  const { result, playerId } = await work(visit).catch(
    (error: unknown): Outcome => ({ result: refusalFor(error, visit) }),
  );
  const response = toResponse(result, visit);

  // The route's pattern, not the path: ids and codes in a path are secrets.
  visit.log('info', 'request', {
    method: context.req.method,
    route: routePath,
    status: response.status,
    refusal: result instanceof Refusal ? result.code : undefined,
    playerId,
    durationMs: Date.now() - startedAt,
  });
  return response;
}

function refusalFor(error: unknown, visit: Visit): Refusal {
  if (error instanceof Interruption) {
    return error.refusal;
  }
  if (isDatabaseDown(error)) {
    visit.log('error', 'database_down', describeError(error));
    return refusals.service_down;
  }
  visit.log('error', 'bug', describeError(error));
  return refusals.internal_error.with({ requestId: visit.requestId });
}

function toResponse(result: unknown, { context, requestId, language }: Visit): Response {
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
  return typeof result === 'string' ? context.text(result) : context.json(result);
}
