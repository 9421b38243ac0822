import type { Context } from 'hono';
import { getSignedCookie, setSignedCookie } from 'hono/cookie';
import { sha256 } from 'hono/utils/crypto';
import { nanoid } from 'nanoid';
import { SESSION_LIFETIME } from '../retention';
import { requiredSetting } from '../settings';
import { SECOND } from '../time';

// A device cookie proves that a browser has been signed in to an account. It opens nothing, and so
// outlasts signing out: it only earns that browser its own count of wrong passwords.

export const DEVICE_COOKIE = 'spielkiste_device';

/** Keeps the cookie small on a computer that many share. The longest unused account drops out. */
const MAX_ACCOUNTS = 10;

export interface Device {
  readonly id: string;
  /** One for each account, the latest first. They do not tell the next user whose they are. */
  readonly tags: readonly string[];
}

export async function readDevice(context: Context): Promise<Device | undefined> {
  const value = await getSignedCookie(context, secret(), DEVICE_COOKIE);
  const [id, ...tags] = value ? value.split('.') : [];
  return id ? { id, tags } : undefined;
}

export async function hasSignedIn({ id, tags }: Device, playerId: string): Promise<boolean> {
  return tags.includes(await tagOf(id, playerId));
}

/** Call it after writing the session cookie: simple scripts keep only an answer's first cookie. */
export async function rememberDevice(context: Context, playerId: string): Promise<void> {
  const { id, tags } = (await readDevice(context)) ?? { id: nanoid(), tags: [] };
  const kept = [...new Set([await tagOf(id, playerId), ...tags])].slice(0, MAX_ACCOUNTS);
  await setSignedCookie(context, DEVICE_COOKIE, [id, ...kept].join('.'), secret(), {
    path: '/api',
    httpOnly: true,
    sameSite: 'Lax',
    secure: context.req.header('x-forwarded-proto') === 'https',
    maxAge: SESSION_LIFETIME / SECOND,
  });
}

async function tagOf(deviceId: string, playerId: string): Promise<string> {
  return String(await sha256(`${deviceId} ${playerId}`)).slice(0, 20);
}

/** Not the session cookie's, so that neither passes for the other. */
function secret(): string {
  return `device ${requiredSetting('AUTH_SECRET')}`;
}
