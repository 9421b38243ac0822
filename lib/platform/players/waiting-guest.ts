// A guest has nothing but their cookie. One who is not merged on signing in keeps it under a second
// name, and is back once the account's session has ended.
import type { Context } from 'hono';
import { deleteCookie } from 'hono/cookie';
import { findSessionPlayer, type Session, sessionInCookies, writeSessionCookie } from './session';

const WAITING_GUEST_COOKIE = 'spielkiste_guest';

/** Call it after writing the session cookie: simple scripts keep only an answer's first cookie. */
export async function keepGuestWaiting(context: Context, session: Session): Promise<void> {
  if ((await findSessionPlayer(session))?.isGuest) {
    await writeSessionCookie(context, session, WAITING_GUEST_COOKIE);
  }
}

export function readWaitingGuest(context: Context): Promise<Session | undefined> {
  return sessionInCookies(context.req.header('cookie') ?? '', WAITING_GUEST_COOKIE);
}

export function endWaiting(context: Context): void {
  deleteCookie(context, WAITING_GUEST_COOKIE, { path: '/' });
}
