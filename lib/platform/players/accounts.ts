import { and, eq, isNull, ne } from 'drizzle-orm';
import { db } from '@/db/client';
import { commit, guarded } from '@/db/commit';
import { credentials, players, sessions } from '@/db/schema/players';
import { type Endpoint, implement } from '../api/app';
import type { Caller } from '../api/caller';
import { LOST_RACE, retryLostRaces } from '../api/race';
import { Refusal, refusals } from '../api/refusal';
import { writeOnce } from '../api/write-once';
import { nudge } from '../friends/news';
import { selectAcquaintances } from '../friends/store';
import type { GameData } from '../game-data';
import { foldName } from '../typed-text';
import { isBuiltInAdmin } from './admin-name';
import { accountRoutes } from './contract';
import { rememberDevice } from './devices';
import { planErasure } from './erase';
import { streamExport } from './export';
import { isNameTaken, planRename } from './names';
import { checkPassword, findRepeat, passwordReceipt, planPassword } from './passwords';
import { clearSessionCookie, isLiveSession, writeSessionCookie } from './session';
import { recover, signIn } from './sign-in';

export function accountEndpoints(games: readonly GameData[]): Endpoint[] {
  return implement(accountRoutes, {
    signIn: (request, { body }) => signIn(request, body, games),
    recover: (request, { body }) => recover(request, body, games),
    changePassword: (caller, { body }) =>
      retryLostRaces(() => changePassword(caller, body.current, body.password)),
    export: (caller) => streamExport(caller, games),
    erase: (caller, { body }) => retryLostRaces(() => erase(caller, body.password ?? '', games)),

    async signUp(caller, { body }) {
      const result = await retryLostRaces(() => signUp(caller, games, body.name, body.password));
      if (!(result instanceof Refusal)) {
        await writeSessionCookie(caller.request.context, caller.session);
        await rememberDevice(caller.request.context, caller.playerId);
      }
      return result;
    },

    async signOut(caller, { body }) {
      await caller.identify();
      await db()
        .delete(sessions)
        .where(
          body.everywhere ? eq(sessions.playerId, caller.playerId) : isLiveSession(caller.session),
        );
      clearSessionCookie(caller.request.context);
      return {};
    },

    async rename(caller, { body: { name } }) {
      const result = await writeOnce(caller, async () => planRename(await caller.identify(), name));
      return result instanceof Refusal
        ? result
        : { player: { ...(await caller.identify()), name, hasChosenName: true } };
    },
  });
}

/** Upgrades the guest's own row in one batch. better-auth's sign-up would make a second user. */
async function signUp(caller: Caller, games: readonly GameData[], name: string, password: string) {
  const { playerId } = caller;
  const username = foldName(name);
  await caller.read();
  const player = await caller.identify();

  if (!player.isGuest) {
    const mayBeRepeat = foldName(player.name) === username && !isBuiltInAdmin(player);
    const repeat = mayBeRepeat && (await checkPassword(playerId, password));
    return repeat ? { player, recoveryCode: repeat.recoveryCode } : refusals.already_signed_up;
  }
  if (await isNameTaken(name, player)) {
    return refusals.name_taken;
  }

  const { recoveryCode, statements } = await planPassword(playerId, password);
  const isUpgraded = await commit([
    guarded(
      db()
        .update(players)
        .set({ name, username, updatedAt: new Date() })
        .where(and(eq(players.id, playerId), isNull(players.username))),
    ),
    ...statements,
    ...games.flatMap((game) => game.signUp?.(playerId) ?? []),
  ]);
  const account = { ...player, name, hasChosenName: true, isGuest: false };
  return isUpgraded ? { player: account, recoveryCode } : LOST_RACE;
}

async function changePassword(caller: Caller, current: string, password: string) {
  const { playerId, session, request } = caller;
  const player = await caller.identify();
  if (player.isGuest || isBuiltInAdmin(player)) {
    return player.isGuest ? refusals.needs_account : refusals.built_in_admin;
  }
  const repeat = await findRepeat(playerId, request, password);
  if (repeat) {
    return { recoveryCode: repeat.recoveryCode };
  }
  const proof = await checkPassword(playerId, current);
  if (!proof) {
    return refusals.wrong_password;
  }

  const { recoveryCode, statements } = await planPassword(playerId, password);
  const isChanged = await commit([
    guarded(
      db()
        .update(credentials)
        .set({ password: null })
        .where(and(eq(credentials.playerId, playerId), eq(credentials.password, proof.hash))),
    ),
    ...statements,
    db()
      .delete(sessions)
      .where(and(eq(sessions.playerId, playerId), ne(sessions.token, session.token))),
    ...passwordReceipt(playerId, request),
  ]);
  return isChanged ? { recoveryCode } : LOST_RACE;
}

async function erase(caller: Caller, password: string, games: readonly GameData[]) {
  const [acquaintances] = await caller.read(selectAcquaintances(caller.playerId));
  const player = await caller.identify();
  if (isBuiltInAdmin(player)) {
    return refusals.built_in_admin;
  }
  if (!player.isGuest && !(await checkPassword(player.id, password))) {
    return refusals.wrong_password;
  }
  if (!(await commit(await planErasure(player, games)))) {
    return LOST_RACE;
  }
  await nudge(caller, ...acquaintances.map(({ id }) => id));
  clearSessionCookie(caller.request.context);
  return {};
}
