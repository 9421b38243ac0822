import { isAPIError } from 'better-auth/api';
import { and, eq, isNull } from 'drizzle-orm';
import { db } from '@/db/client';
import { commit, guarded } from '@/db/commit';
import { credentials, players, sessions } from '@/db/schema/players';
import { implement } from '../api/app';
import type { Caller } from '../api/caller';
import { LOST_RACE, retryLostRaces } from '../api/race';
import { limitGuesses, type RateLimit } from '../api/rate-limit';
import { Refusal, refusals } from '../api/refusal';
import { foldName } from '../typed-text';
import { auth } from './auth';
import { accountRoutes } from './contract';
import {
  clearSessionCookie,
  isLiveSession,
  playerFields,
  type Session,
  selectSessionPlayer,
  writeSessionCookie,
} from './session';

const RESERVED_NAMES = new Set(['admin']);

const NAME_HERE_LIMIT: RateLimit = { name: 'password-name-here', max: 10, windowSeconds: 600 };
const ADDRESS_LIMIT: RateLimit = { name: 'password-address', max: 100, windowSeconds: 600 };
/** Higher than what one address may try, so that one stranger cannot lock a player out. */
const NAME_LIMIT: RateLimit = { name: 'password-name', max: 50, windowSeconds: 600 };

export const accountEndpoints = implement(accountRoutes, {
  signUp: (caller, { body }) => retryLostRaces(() => signUp(caller, body.name, body.password)),

  async signIn(visit, { body }) {
    const username = foldName(body.name);
    const session = await limitGuesses(
      [
        [NAME_HERE_LIMIT, `${visit.address}:${username}`],
        [ADDRESS_LIMIT, visit.address],
        [NAME_LIMIT, username],
      ],
      visit.log,
      () => openSession(username, body.password),
      (result) => result instanceof Refusal,
    );
    if (session instanceof Refusal) {
      return session;
    }
    const [player] = await selectSessionPlayer(session);
    await writeSessionCookie(visit.context, session);
    return player ? { player } : refusals.wrong_credentials;
  },

  async signOut(caller) {
    await caller.identify();
    await db().delete(sessions).where(isLiveSession(caller.session));
    clearSessionCookie(caller.visit.context);
    return {};
  },
});

/** Upgrades the guest's own row in one batch. better-auth's sign-up would make a second user. */
async function signUp(caller: Caller, name: string, password: string) {
  const { playerId } = caller;
  const username = foldName(name);
  const [[namesake]] = await caller.read(
    db().select(playerFields).from(players).where(eq(players.username, username)),
  );
  const player = await caller.identify();

  if (!player.isGuest) {
    const isRepeat = namesake?.id === playerId && (await isOwnPassword(playerId, password));
    return isRepeat ? { player } : refusals.already_signed_up;
  }
  if (namesake || RESERVED_NAMES.has(username)) {
    return refusals.name_taken;
  }

  const hash = await (await auth().$context).password.hash(password);
  const isUpgraded = await commit([
    guarded(
      db()
        .update(players)
        .set({ name, username, updatedAt: new Date() })
        .where(and(eq(players.id, playerId), isNull(players.username))),
    ),
    db().insert(credentials).values({
      id: playerId,
      playerId,
      accountId: playerId,
      providerId: 'credential',
      password: hash,
    }),
  ]);
  return isUpgraded ? { player: { ...player, name, isGuest: false } } : LOST_RACE;
}

/** Tells a repeated sign-up from another one. A receipt would store a fast hash of the password. */
async function isOwnPassword(playerId: string, password: string): Promise<boolean> {
  const context = await auth().$context;
  const hash = (await context.internalAdapter.findCredentialAccount(playerId))?.password;
  return hash ? context.password.verify({ hash, password }) : false;
}

async function openSession(username: string, password: string): Promise<Session | Refusal> {
  try {
    const { user, token } = await auth().api.signInUsername({ body: { username, password } });
    return { playerId: user.id, token };
  } catch (error) {
    if (isAPIError(error) && error.statusCode < 500) {
      return refusals.wrong_credentials;
    }
    throw error;
  }
}
