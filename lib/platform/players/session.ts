import { and, eq, gt, type Placeholder, sql } from 'drizzle-orm';
import type { Context } from 'hono';
import { deleteCookie, setSignedCookie } from 'hono/cookie';
import { parse, parseSigned } from 'hono/utils/cookie';
import { db } from '@/db/client';
import { players, sessions } from '@/db/schema/players';
import { SESSION_LIFETIME } from '../retention';
import { requiredSetting } from '../settings';
import { SECOND } from '../time';
import type { Player } from './contract';

export const SESSION_COOKIE = 'spielkiste_session';

/** The cookie names the player too, so that queries and limits need not wait for the database. */
export interface Session {
  readonly playerId: string;
  readonly token: string;
  /** Set if the request was sent in the name of a guest who has been merged into this player. */
  readonly formerId?: string;
}

export async function readSessionCookie(context: Context): Promise<Session | undefined> {
  return sessionInCookies(context.req.header('cookie') ?? '');
}

/** Web Crypto's check of a signature costs a tenth of a move, so recent results are kept. */
const verified = new Map<string, Session>();
const MAX_VERIFIED = 10_000;

/** Takes the whole `Cookie` header. Whether the session still stands is the database's to say. */
export async function sessionInCookies(
  header: string,
  name = SESSION_COOKIE,
): Promise<Session | undefined> {
  const secret = requiredSetting('AUTH_SECRET');
  const key = `${secret} ${parse(header, name)[name]}`;
  if (!verified.has(key)) {
    const value = (await parseSigned(header, secret, name))[name];
    const [playerId, token] = value ? value.split('.') : [];
    if (verified.size >= MAX_VERIFIED) {
      verified.clear();
    }
    if (playerId && token) {
      verified.set(key, { playerId, token });
    }
  }
  return verified.get(key);
}

export async function writeSessionCookie(
  context: Context,
  { playerId, token }: Session,
  name = SESSION_COOKIE,
) {
  await setSignedCookie(context, name, `${playerId}.${token}`, requiredSetting('AUTH_SECRET'), {
    path: '/',
    httpOnly: true,
    sameSite: 'Lax',
    // Browsers drop a Secure cookie on the plain HTTP of a LAN.
    secure: context.req.header('x-forwarded-proto') === 'https',
    maxAge: SESSION_LIFETIME / SECOND,
  });
}

export function clearSessionCookie(context: Context): void {
  deleteCookie(context, SESSION_COOKIE, { path: '/' });
}

/** A row of `players` as the API shows it. */
export function playerObject(now: string | Placeholder = new Date().toISOString()) {
  return sql<Player>`json_build_object(
    'id', players.id, 'name', players.name, 'isGuest', username is null, 'isAdmin', is_admin,
    'hasChosenName', has_chosen_name or username is not null,
    'resetCount', reset_count, 'resets', resets,
    'ban', case when banned_until > ${now} then json_build_object(
      'reason', ban_reason, 'until', (extract(epoch from banned_until) * 1000)::bigint) end)`;
}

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
    .select({ player: playerObject() })
    .from(sessions)
    .innerJoin(players, eq(players.id, sessions.playerId))
    .where(isLiveSession(session));
}

export async function findSessionPlayer(session: Session): Promise<Player | undefined> {
  return (await selectSessionPlayer(session))[0]?.player;
}
