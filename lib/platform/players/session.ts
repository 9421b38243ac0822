import { and, eq, gt, sql } from 'drizzle-orm';
import type { Context } from 'hono';
import { deleteCookie, getSignedCookie, setSignedCookie } from 'hono/cookie';
import { db } from '@/db/client';
import { players, sessions } from '@/db/schema/players';
import { requiredSetting } from '../settings';
import { DAY, SECOND } from '../time';

export const SESSION_COOKIE = 'spielkiste_session';

/** The longest that browsers keep a cookie. Every visit starts it afresh. */
export const SESSION_LIFETIME = 400 * DAY;

/** The cookie names the player too, so that queries and limits need not wait for the database. */
export interface Session {
  readonly playerId: string;
  readonly token: string;
}

export async function readSessionCookie(context: Context): Promise<Session | undefined> {
  const value = await getSignedCookie(context, requiredSetting('AUTH_SECRET'), SESSION_COOKIE);
  const [playerId, token] = value ? value.split('.') : [];
  return playerId && token ? { playerId, token } : undefined;
}

export async function writeSessionCookie(context: Context, { playerId, token }: Session) {
  await setSignedCookie(
    context,
    SESSION_COOKIE,
    `${playerId}.${token}`,
    requiredSetting('AUTH_SECRET'),
    {
      path: '/',
      httpOnly: true,
      sameSite: 'Lax',
      // Browsers drop a Secure cookie on the plain HTTP of a LAN.
      secure: context.req.header('x-forwarded-proto') === 'https',
      maxAge: SESSION_LIFETIME / SECOND,
    },
  );
}

export function clearSessionCookie(context: Context): void {
  deleteCookie(context, SESSION_COOKIE, { path: '/' });
}

export const playerFields = {
  id: players.id,
  name: players.name,
  isGuest: sql<boolean>`${players.username} is null`,
  resetCount: players.resetCount,
};

export function isLiveSession({ playerId, token }: Session) {
  return and(
    eq(sessions.token, token),
    eq(sessions.playerId, playerId),
    gt(sessions.expiresAt, new Date()),
  );
}

/** One row while the session stands, none after it has ended. */
export function selectSessionPlayer(session: Session) {
  return db()
    .select(playerFields)
    .from(sessions)
    .innerJoin(players, eq(players.id, sessions.playerId))
    .where(isLiveSession(session));
}
