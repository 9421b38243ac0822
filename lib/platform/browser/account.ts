import { create } from 'zustand';
import type { accountRoutes, Player, SignedIn } from '../players/contract';
import { EXPORT_END } from '../players/export-end';
import { HOUR } from '../time';
import { client } from './api';
import { withCookieLock } from './arrival';
import { clientFor } from './client';
import { type Reply, send } from './http';
import { adopt, forget, identify, identifyAgain, request, usePlayer } from './player';
import { storage } from './storage';
import { openDevice } from './store/page';
import { disinherit } from './stored-player';
import { uploadsFinished } from './uploads';

interface Change {
  readonly player?: Player;
  readonly recoveryCode?: string;
}

/** For the routes that change the account or the cookie. The page must stay to show their refusals. */
const sessionClient = clientFor<typeof accountRoutes>(send);

const shownId = () => usePlayer.getState().player?.id;

/** A recovery code that the player has yet to note down. The server never shows it again. */
export const useRecoveryCode = create<string | null>(() => null);

export function signUp(name: string, password: string) {
  return change(client.post('/api/account/sign-up', { body: { name, password } }));
}

export function rename(name: string) {
  return change(sessionClient.post('/api/account/name', { body: { name }, playerId: shownId() }));
}

export function changePassword(current: string, password: string) {
  return change(
    sessionClient.post('/api/account/password', {
      body: { current, password },
      playerId: shownId(),
    }),
  );
}

export function signIn(name: string, password: string) {
  return enter(() => sessionClient.post('/api/account/sign-in', { body: { name, password } }));
}

export function recover(name: string, code: string, password: string) {
  return enter(() =>
    sessionClient.post('/api/account/recover', { body: { name, code, password } }),
  );
}

export async function signOut(everywhere = false): Promise<Reply<unknown>> {
  await uploadsFinished();
  disinherit(storage);
  const reply = await withCookieLock(() =>
    sessionClient.post('/api/account/sign-out', { body: { everywhere }, playerId: shownId() }),
  );
  // A session that has ended is signed out already, but cannot sign out the others.
  return reply.ok || (reply.code === 'not_signed_in' && !everywhere) ? forget() : reply;
}

/** As a blob, which the browser keeps on disk if it is large. */
export function fetchExport(): Promise<Reply<Blob>> {
  async function read(response: Response): Promise<Blob> {
    const file = await response.blob();
    // A proxy may pass on an answer that broke off as if it had ended.
    if ((await file.slice(-EXPORT_END.length).text()) !== EXPORT_END) {
      throw new Error('The export was broken off.');
    }
    return file;
  }
  return request('GET', client.url('/api/account/export'), { read, attempts: 1, timeoutMs: HOUR });
}

export async function deleteAccount(password: string): Promise<Reply<unknown>> {
  const playerId = shownId();
  // Beforehand, since the answer may be lost.
  disinherit(storage);
  const reply = await withCookieLock(() =>
    sessionClient.post('/api/account/delete', { body: { password }, playerId }),
  );
  if (!reply.ok) {
    return reply;
  }
  const { store } = await openDevice();
  for (const { key } of store.list(`${playerId}/`)) {
    store.delete(key);
  }
  // Also what an earlier release set aside as damaged.
  for (const key of storage
    .keysAfter('')
    .filter((each) => playerId && each.includes(`.${playerId}.`))) {
    storage.removeItem(key);
  }
  return forget();
}

async function change(changing: Promise<Reply<Change>>): Promise<Reply<Change>> {
  const reply = await changing;
  if (reply.ok) {
    const { player, recoveryCode = null } = reply.data;
    useRecoveryCode.setState(recoveryCode, true);
    if (player) {
      adopt(player);
    }
  }
  return reply;
}

async function enter(ask: () => Promise<Reply<SignedIn & Change>>): Promise<Reply<unknown>> {
  // A guest cookie that arrived later would replace the account's.
  await identify();
  await uploadsFinished();
  const reply = await withCookieLock(ask);
  if (!reply.ok) {
    return reply;
  }
  const { player, mergedGuestId, recoveryCode = null } = reply.data;
  useRecoveryCode.setState(recoveryCode, true);
  if (!(await identifyAgain()).ok) {
    adopt(player, mergedGuestId ? [mergedGuestId] : []);
  }
  await uploadsFinished();
  return reply;
}
