import { create } from 'zustand';
import type { Player, SignedIn } from '../players/contract';
import { EXPORT_END } from '../players/export-end';
import { HOUR } from '../time';
import { withCookieLock } from './arrival';
import { isOutage, type Reply, send } from './http';
import { adopt, forget, identify, identifyAgain, request, usePlayer } from './player';
import { storage } from './storage';
import { openDevice } from './store/page';
import { disinherit } from './stored-player';
import { uploadsFinished } from './uploads';

interface Change {
  readonly player?: Player;
  readonly recoveryCode?: string;
}

/** A recovery code that the player has yet to note down. The server never shows it again. */
export const useRecoveryCode = create<string | null>(() => null);

export function signUp(name: string, password: string) {
  return change('sign-up', { name, password });
}

export function rename(name: string) {
  return change('name', { name });
}

export function changePassword(current: string, password: string) {
  return change('password', { current, password });
}

export function signIn(name: string, password: string) {
  return enter('sign-in', { name, password });
}

export function recover(name: string, code: string, password: string) {
  return enter('recover', { name, code, password });
}

export async function signOut(everywhere = false): Promise<Reply<unknown>> {
  await uploadsFinished();
  disinherit(storage);
  const reply = await withCookieLock(() =>
    send('POST', '/api/account/sign-out', { body: { everywhere } }),
  );
  return reply.ok || reply.code === 'not_signed_in' ? forget() : reply;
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
  return request('GET', '/api/account/export', { read, attempts: 1, timeoutMs: HOUR });
}

export async function deleteAccount(password: string): Promise<Reply<unknown>> {
  const playerId = usePlayer.getState().player?.id;
  // Beforehand, since the answer may be lost.
  disinherit(storage);
  const reply = await withCookieLock(() =>
    send('POST', '/api/account/delete', { body: { password }, playerId }),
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

async function change(route: string, body: object): Promise<Reply<Change>> {
  const reply = await request<Change>('POST', `/api/account/${route}`, { body });
  if (reply.ok) {
    const { player, recoveryCode = null } = reply.data;
    useRecoveryCode.setState(recoveryCode, true);
    if (player) {
      adopt(player);
    }
  }
  return reply;
}

async function enter(route: string, body: object): Promise<Reply<unknown>> {
  // A guest cookie that arrived later would replace the account's.
  await identify();
  await uploadsFinished();
  const guest = usePlayer.getState().player;
  // If the answer is lost the guest may be merged all the same, and its records are the account's.
  disinherit(storage);
  const reply = await withCookieLock(() =>
    send<SignedIn & Change>('POST', `/api/account/${route}`, { body }),
  );
  if (!reply.ok) {
    if (guest && !isOutage(reply)) {
      adopt(guest);
    }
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
