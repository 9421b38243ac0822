import { create } from 'zustand';
import type { Contacts } from '../friends/contract';
import type { Method, Reply } from './http';
import { request, usePlayer } from './player';

/** The player's friends and invitations; null until they have been read. */
export const useContacts = create<Contacts | null>(() => null);

usePlayer.subscribe(({ player }, before) => {
  if (player?.id !== before.player?.id) {
    useContacts.setState(null, true);
  }
});

let asked = 0;
let shown = 0;

/** Calls one of the routes that answer with the contacts. An overtaken answer is not shown. */
async function ask(method: Method, path: string, body?: object): Promise<Reply<Contacts>> {
  const number = ++asked;
  const reply = await request<Contacts>(method, `/api/friends${path}`, { body });
  if (reply.ok && number > shown) {
    shown = number;
    useContacts.setState(reply.data, true);
    usePlayer.setState({
      hasFriends: reply.data.contacts.some(({ status }) => status !== 'blocked'),
    });
  }
  return reply;
}

export const friends = {
  refresh: () => ask('GET', ''),
  add: (who: { id: string } | { name: string }) => ask('POST', '', who),
  remove: (id: string) => ask('DELETE', `/${id}`),
  block: (id: string) => ask('POST', `/${id}/block`, {}),
  dismiss: (id: string) => ask('DELETE', `/${id}/invitation`),
  invite: (id: string, path: string) =>
    request('POST', `/api/friends/${id}/invitation`, { body: { path } }),
  report: (id: string, note: string) =>
    request('POST', `/api/friends/${id}/report`, { body: { note } }),
};
