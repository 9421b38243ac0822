import { speakForGuest, successorOf } from '../players/former-guests';
import { findSessionPlayer, readSessionCookie, type Session } from '../players/session';
import { followsMerge, isAdminRoute, termsOf } from './admission';
import { Caller, Interruption } from './caller';
import { readInput } from './input';
import { spend, WRITE_LIMIT } from './rate-limit';
import { Refusal, refusals } from './refusal';
import type { Input, Route } from './route';
import { isFromForeignOrigin, type Visit } from './visit';

const IDEMPOTENCY_KEY = /^[ -~]{1,255}$/;

/** A route with its handler, whose types were checked against each other by `implement`. */
export interface Endpoint {
  readonly route: Route;
  readonly handle: (who: Visit | Caller, input: Input<Route>) => Promise<unknown>;
}

export interface Outcome {
  readonly result: unknown;
  readonly playerId?: string;
}

/** Checks a request in the order cookie, role, origin, rate, input, and then runs its handler. */
export async function serve(endpoint: Endpoint, visit: Visit): Promise<Outcome> {
  const { route, handle } = endpoint;
  let reading: ReturnType<typeof readInput> | undefined;
  const readOnce = () => {
    reading ??= readInput(visit.context, route, visit.language);
    return reading;
  };

  if (route.open) {
    const input = checkHeaders(route, visit) ?? (await readOnce());
    return { result: input instanceof Refusal ? input : await handle(visit, input) };
  }

  const session = await findSession(route, visit);
  if (!session) {
    return { result: refusals.not_signed_in };
  }
  const serveAs = async (who: Session) => ({
    result: await servePlayer(endpoint, visit, who, readOnce).catch(refusalInside),
    playerId: who.playerId,
  });
  const outcome = await serveAs(session);
  const mayBeMerged = outcome.result === refusals.not_signed_in && followsMerge(route);
  const successor = mayBeMerged && (await successorOf(session));
  return successor ? serveAs(successor) : outcome;
}

async function findSession(route: Route, { context }: Visit): Promise<Session | undefined> {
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
  visit: Visit,
  session: Session,
  readOnce: () => ReturnType<typeof readInput>,
) {
  const limit = route.rateLimit ?? (route.method === 'get' ? undefined : WRITE_LIMIT);
  const turnedAway =
    (isAdminRoute(route) && (await checkRole(session))) ||
    checkHeaders(route, visit) ||
    (limit && (await spend([limit, session.playerId], visit.log)));
  if (turnedAway) {
    return turnedAway;
  }

  const input = await readOnce();
  if (input instanceof Refusal) {
    // Someone whose session has ended hears that first, whatever else is wrong.
    const player = await findSessionPlayer(session);
    return player ? input : refusals.not_signed_in;
  }

  const { req } = visit.context;
  // A former guest's count says nothing about the account's.
  const terms = termsOf(route, input, session.formerId ? undefined : req.header('x-reset-count'));
  const caller = new Caller(visit, session, { path: req.path, body: input.body }, terms);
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

function checkHeaders(route: Route, visit: Visit): Refusal | undefined {
  if (route.method !== 'get' && isFromForeignOrigin(visit)) {
    return refusals.foreign_origin;
  }
  if (visit.idempotencyKey && !IDEMPOTENCY_KEY.test(visit.idempotencyKey)) {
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
