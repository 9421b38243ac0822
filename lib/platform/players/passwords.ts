import { createHash, createHmac } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { receipts } from '@/db/schema/platform';
import { credentials, players } from '@/db/schema/players';
import type { RequestContext } from '../api/request-context';
import { requiredSetting } from '../settings';
import { cleanCode, MAX_PASSWORD_LENGTH } from '../typed-text';
import { auth } from './auth';

/** Crockford's base 32, which has no letters that look like digits. */
const CODE_LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** 100 bits. */
const CODE_LENGTH = 20;

export function digestOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

export function digestOfCode(typed: string): string {
  return digestOf(cleanCode(typed).toUpperCase().replace(/[IL]/g, '1').replaceAll('O', '0'));
}

/** Statements that give a player this password and a new recovery code. */
export async function planPassword(playerId: string, password: string) {
  const hash = await (await auth().$context).password.hash(password);
  const recoveryCode = codeFor(hash);
  const statements: Statement[] = [
    db()
      .update(players)
      .set({ recoveryHash: digestOfCode(recoveryCode) })
      .where(eq(players.id, playerId)),
    db()
      .insert(credentials)
      .values({
        id: playerId,
        playerId,
        accountId: playerId,
        providerId: 'credential',
        password: hash,
      })
      .onConflictDoUpdate({
        target: credentials.id,
        set: { password: hash, updatedAt: new Date() },
      }),
  ];
  return { recoveryCode, statements };
}

/** Undefined unless this is the player's password. A repeated request gets its code again by this. */
export async function checkPassword(playerId: string, password: string) {
  const context = await auth().$context;
  const hash = (await context.internalAdapter.findCredentialAccount(playerId))?.password;
  const isRight =
    hash &&
    password.length <= MAX_PASSWORD_LENGTH &&
    (await context.password.verify({ hash, password }));
  return isRight ? { hash, recoveryCode: codeFor(hash) } : undefined;
}

// The kit's own receipt would store a fast hash of the password.

export function passwordReceipt(playerId: string, { idempotencyKey }: RequestContext): Statement[] {
  const row = {
    playerId,
    key: `password ${idempotencyKey}`,
    fingerprint: '',
    createdAt: Date.now(),
  };
  return idempotencyKey ? [db().insert(receipts).values(row)] : [];
}

/** Like `checkPassword`, but only if this very request has already set the password. */
export async function findRepeat(
  playerId: string,
  { idempotencyKey }: RequestContext,
  password: string,
) {
  const isIts = and(
    eq(receipts.playerId, playerId),
    eq(receipts.key, `password ${idempotencyKey}`),
  );
  const isRepeat = idempotencyKey && (await db().$count(receipts, isIts));
  return isRepeat ? checkPassword(playerId, password) : undefined;
}

/** The hash has a random salt, and the secret keeps a stolen hash from giving the code away. */
function codeFor(passwordHash: string): string {
  const bytes = createHmac('sha256', requiredSetting('AUTH_SECRET'))
    .update(`recovery ${passwordHash}`)
    .digest();
  return [...bytes.subarray(0, CODE_LENGTH)]
    .map((byte) => CODE_LETTERS[byte % CODE_LETTERS.length])
    .join('')
    .replace(/.{4}(?!$)/g, '$&-');
}
