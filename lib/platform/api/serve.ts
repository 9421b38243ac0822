import { speakForGuest, successorOf } from '../players/former-guests';
import { findSessionPlayer, readSessionCookie, type Session } from '../players/session';
import { followsMerge, isAdminRoute, termsOf } from './admission';
import { Caller, Interruption } from './caller';
import { readInput } from './input';
import { spend, WRITE_LIMIT } from './rate-limit';
import { Refusal, refusals } from './refusal';
import { isFromForeignOrigin, type RequestContext } from './request-context';
import type { Input, Route } from './route';

const IDEMPOTENCY_KEY = /^[ -~]{1,255}$/;

/** A route with its handler, whose types were checked against each other by `implement`. */
export interface Endpoint {
  readonly route: Route;
  readonly handle: (who: RequestContext | Caller, input: Input<Route>) => Promise<unknown>;
}

export interface Outcome {
  readonly result: unknown;
  readonly playerId?: string;
}

/** Checks a request in the order cookie, role, origin, rate, input, and then runs its handler. */
export async function serve(endpoint: Endpoint, request: RequestContext): Promise<Outcome> {
  const { route, handle } = endpoint;
  let reading: ReturnType<typeof readInput> | undefined;
  const readOnce = () => {
    reading ??= readInput(request.context, route, request.language);
    return reading;
  };

  if (route.open) {
    const input = checkHeaders(route, request) ?? (await readOnce());
    return { result: input instanceof Refusal ? input : await handle(request, input) };
  }

  const session = await findSession(route, request);
  if (!session) {
    return { result: refusals.not_signed_in };
  }
  const serveAs = async (who: Session) => ({
    result: await servePlayer(endpoint, request, who, readOnce).catch(refusalInside),
    playerId: who.playerId,
  });
  const outcome = await serveAs(session);
  const mayBeMerged = outcome.result === refusals.not_signed_in && followsMerge(route);
  const successor = mayBeMerged && (await successorOf(session));
  return successor ? serveAs(successor) : outcome;
}

async function findSession(
  route: Route,
  { context }: RequestContext,
): Promise<Session | undefined> {
  const session = await readSessionCookie(context);
  // Another tab may have changed the cookie, so our pages say whom a request is meant for.
  const meantFor = context.req.header('x-player-id');
  if (!session || meantFor === undefined || meantFor === session.playerId) {
    return session;
  }
  return followsMerge(route) ? speakForGuest(session, meantFor) : undefined;
}

async function servePlayer(
  { route, handle }: Endpoint,
  request: RequestContext,
  session: Session,
  readOnce: () => ReturnType<typeof readInput>,
) {
  const limit = route.rateLimit ?? (route.method === 'get' ? undefined : WRITE_LIMIT);
  const turnedAway =
    (isAdminRoute(route) && (await checkRole(session))) ||
    checkHeaders(route, request) ||
    (limit && (await spend([limit, session.playerId], request.log)));
  if (turnedAway) {
    return turnedAway;
  }

  const input = await readOnce();
  if (input instanceof Refusal) {
    // Someone whose session has ended hears that first, whatever else is wrong.
    const player = await findSessionPlayer(session);
    return player ? input : refusals.not_signed_in;
  }

  const { req } = request.context;
  // A former guest's count says nothing about the account's.
  const terms = termsOf(route, input, session.formerId ? undefined : req.header('x-reset-count'));
  const caller = new Caller(request, session, { path: req.path, body: input.body }, terms);
  const result = await handle(caller, input);
  if (!(result instanceof Refusal && result.status === 429)) {
    // Costs nothing after a read. It keeps a handler that never read from answering a stranger.
    await caller.identify();
  }
  return result;
}

async function checkRole(session: Session): Promise<Refusal | undefined> {
  const player = await findSessionPlayer(session);
  if (!player) {
    return refusals.not_signed_in;
  }
  return player.isAdmin && !player.ban ? undefined : refusals.not_admin;
}

function checkHeaders(route: Route, request: RequestContext): Refusal | undefined {
  if (route.method !== 'get' && isFromForeignOrigin(request)) {
    return refusals.foreign_origin;
  }
  if (request.idempotencyKey && !IDEMPOTENCY_KEY.test(request.idempotencyKey)) {
    return refusals.invalid_idempotency_key;
  }
  return undefined;
}

function refusalInside(error: unknown): Refusal {
  if (error instanceof Interruption) {
    return error.refusal;
  }
  throw error;
}
