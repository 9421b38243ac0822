import { and, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { commit, guarded } from '@/db/commit';
import { players, sessions } from '@/db/schema/players';
import { type Allowance, limitGuesses, type RateLimit } from '../api/rate-limit';
import { Refusal, refusals } from '../api/refusal';
import type { RequestContext } from '../api/request-context';
import type { GameData } from '../game-data';
import { foldName } from '../typed-text';
import { ADMIN_NAME } from './admin-name';
import { auth } from './auth';
import { admitBuiltInAdmin } from './built-in-admin';
import type { SignedIn } from './contract';
import { hasSignedIn, readDevice, rememberDevice } from './devices';
import { mergeGuest } from './merge';
import {
  checkPassword,
  digestOfCode,
  findRepeat,
  passwordReceipt,
  planPassword,
} from './passwords';
import { findSessionPlayer, readSessionCookie, writeSessionCookie } from './session';
import { keepGuestWaiting } from './waiting-guest';

const NAME_HERE_LIMIT: RateLimit = { name: 'password-name-here', max: 10, windowSeconds: 600 };
const ADDRESS_LIMIT: RateLimit = { name: 'password-address', max: 100, windowSeconds: 600 };
/** Higher than what one address may try, so that one stranger cannot lock a player out. */
const NAME_LIMIT: RateLimit = { name: 'password-name', max: 50, windowSeconds: 600 };
const DEVICE_LIMIT: RateLimit = { name: 'password-device', max: 10, windowSeconds: 600 };
/** Someone who once had access may have collected device cookies, which must not add up for ever. */
const ALL_DEVICES_LIMIT: RateLimit = { name: 'password-devices', max: 100, windowSeconds: 600 };

export async function signIn(
  request: RequestContext,
  { name, password }: { name: string; password: string },
  games: readonly GameData[],
) {
  const username = foldName(name);
  const account = await limitTries(request, username, () => findByPassword(username, password));
  return account instanceof Refusal ? account : enter(request, account.id, games);
}

export async function recover(
  request: RequestContext,
  { name, code, password }: { name: string; code: string; password: string },
  games: readonly GameData[],
) {
  const username = foldName(name);
  const account = await limitTries(request, username, () =>
    redeem(request, username, code, password),
  );
  if (account instanceof Refusal) {
    return account;
  }
  const entered = await enter(request, account.id, games);
  return entered instanceof Refusal ? entered : { ...entered, recoveryCode: account.recoveryCode };
}

async function limitTries<T>(
  request: RequestContext,
  username: string,
  attempt: () => Promise<T | Refusal>,
) {
  return limitGuesses(
    await allowancesFor(request, username),
    request.log,
    attempt,
    (result) => result instanceof Refusal,
  );
}

/** No stranger's guesses count against a device that has been signed in to this account. */
async function allowancesFor(
  { context, address }: RequestContext,
  username: string,
): Promise<Allowance[]> {
  const device = await readDevice(context);
  const account = device && (await findAccount(username));
  if (device && account && (await hasSignedIn(device, account.id))) {
    return [
      [DEVICE_LIMIT, `${device.id}:${account.id}`],
      [ALL_DEVICES_LIMIT, account.id],
    ];
  }
  return [
    [NAME_HERE_LIMIT, `${address}:${username}`],
    [ADDRESS_LIMIT, address],
    [NAME_LIMIT, username],
  ];
}

async function findAccount(username: string) {
  const [account] = await db()
    .select({ id: players.id, recoveryHash: players.recoveryHash })
    .from(players)
    .where(eq(players.username, username));
  return account;
}

async function findByPassword(username: string, password: string) {
  // Copying the password from a terminal easily takes a space along.
  if (username === ADMIN_NAME) {
    const admin = (await admitBuiltInAdmin(password.trim())) && (await findAccount(username));
    return admin || refusals.wrong_credentials;
  }
  const account = await findAccount(username);
  return account && (await checkPassword(account.id, password))
    ? account
    : refusals.wrong_credentials;
}

async function redeem(request: RequestContext, username: string, code: string, password: string) {
  const account = username === ADMIN_NAME ? undefined : await findAccount(username);
  if (!account) {
    return refusals.wrong_recovery_code;
  }
  const { id } = account;
  const digest = digestOfCode(code);
  if (account.recoveryHash === digest) {
    const { recoveryCode, statements } = await planPassword(id, password);
    const isRedeemed = await commit([
      guarded(
        db()
          .update(players)
          .set({ recoveryHash: null })
          .where(and(eq(players.id, id), eq(players.recoveryHash, digest))),
      ),
      ...statements,
      db().delete(sessions).where(eq(sessions.playerId, id)),
      ...passwordReceipt(id, request),
    ]);
    if (isRedeemed) {
      return { id, recoveryCode };
    }
  }
  const repeat = await findRepeat(id, request, password);
  return repeat ? { id, recoveryCode: repeat.recoveryCode } : refusals.wrong_recovery_code;
}

/** Opens a session, into which the guest who was playing here is merged, if they can be. */
async function enter(
  request: RequestContext,
  playerId: string,
  games: readonly GameData[],
): Promise<SignedIn | Refusal> {
  const { token } = await (await auth().$context).internalAdapter.createSession(playerId);
  const session = { playerId, token };
  const before = await readSessionCookie(request.context);
  const mergedGuestId = before ? await mergeGuest(before, session, games) : null;
  if (mergedGuestId instanceof Refusal) {
    return mergedGuestId;
  }
  const player = await findSessionPlayer(session);
  await writeSessionCookie(request.context, session);
  await rememberDevice(request.context, playerId);
  if (before && !mergedGuestId) {
    await keepGuestWaiting(request.context, before);
  }
  return player ? { player, mergedGuestId } : refusals.wrong_credentials;
}
